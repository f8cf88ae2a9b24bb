package foothold.app.check.problem;

import foothold.grid.Cell;
import java.util.Comparator;

/**
 * What makes one case smaller than another: fewer cells, then fewer platforms or moves, then places nearer the top
 * left corner.
 */
public record Size(int cells, long content, int places) implements Comparable<Size> {
    private static final Comparator<Size> ORDER = Comparator.comparingInt(Size::cells)
            .thenComparingLong(Size::content)
            .thenComparingInt(Size::places);

    public static Size of(int cells, long content, Cell one, Cell other) {
        return new Size(cells, content, one.row() + one.column() + other.row() + other.column());
    }

    @Override
    public int compareTo(Size other) {
        return ORDER.compare(this, other);
    }
}
