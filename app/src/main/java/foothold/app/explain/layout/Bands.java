package foothold.app.explain.layout;

import java.util.Arrays;
import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The rows or the columns of a picture, as bands that each stand for one or more of a grid's. That is how a grid of
 * any size fits: stretches where nothing happens are folded into one band, or all are shrunk alike.
 */
public final class Bands {
    private final int[] starts; // each band's first coordinate, and then one past the last band's last

    private Bands(int[] starts) {
        this.starts = starts;
    }

    /** Returns equal bands over {@code first} to {@code last}, as narrow as they can be with at most {@code limit}. */
    static Bands scaled(int first, int last, int limit) {
        int width = (last - first) / limit + 1;
        IntStream starts = IntStream.rangeClosed(0, (last - first) / width).map(band -> first + band * width);
        return new Bands(IntStream.concat(starts, IntStream.of(last + 1)).toArray());
    }

    /** Returns a band for each end and each of {@code kept} between them, and one for each stretch in between. */
    static Bands folded(int first, int last, Collection<Integer> kept) {
        TreeSet<Integer> starts = new TreeSet<>();
        IntStream.concat(IntStream.of(first, last), kept.stream().mapToInt(Integer::intValue))
                .filter(coordinate -> coordinate >= first && coordinate <= last)
                .forEach(coordinate -> starts.addAll(Arrays.asList(coordinate, coordinate + 1)));
        return new Bands(starts.stream().mapToInt(Integer::intValue).toArray());
    }

    /** Returns the number of bands. */
    public int size() {
        return starts.length - 1;
    }

    public int first(int band) {
        return starts[band];
    }

    /** Returns how many of the grid's rows or columns {@code band} stands for. */
    public int span(int band) {
        return starts[band + 1] - starts[band];
    }

    /** Returns the last coordinate that is shown. */
    public int last() {
        return starts[size()] - 1;
    }

    /** Returns the band that holds {@code coordinate}, which must be shown. */
    public int bandOf(int coordinate) {
        int found = Arrays.binarySearch(starts, coordinate);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns whether each band is a single row or column. */
    public boolean isExact() {
        return last() - first(0) + 1 == size();
    }
}
