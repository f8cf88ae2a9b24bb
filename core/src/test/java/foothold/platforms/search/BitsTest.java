package foothold.platforms.search;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.platforms.Boards;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Both kernels against a model made of plain sets. */
class BitsTest {
    @Test
    void narrowBitsAgreeWithTheModel() {
        compare(NarrowBits::new, new int[][] {{13, 13}, {5, 5}, {96, 1}, {2, 64}, {8, 21}, {11, 12}});
    }

    @Test
    void wideBitsAgreeWithTheModel() {
        compare(WideBits::new, new int[][] {{32, 32}, {5, 5}, {1024, 1}, {2, 512}, {14, 14}, {31, 33}});
    }

    private static void compare(Function<Layout, Bits> kernel, int[][] shapes) {
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            int[] shape = shapes[i % shapes.length];
            Position position =
                    Boards.random(random, shape[0], shape[1], 0.4 * random.nextDouble() * random.nextDouble());
            Layout layout = new Layout(position.board());
            int a = layout.cell(position.cellOf(Player.A));
            int b = layout.cell(position.cellOf(Player.B));
            if (a != b) {
                Bits open = kernel.apply(layout);
                open.setTo(layout.platforms(position.board()));
                open.remove(a);
                open.remove(b);
                compare(kernel, open, a, b, random.nextInt(4));
            }
        }
    }

    private static void compare(Function<Layout, Bits> kernel, Bits open, int a, int b, int headStart) {
        Layout layout = open.layout;
        Set<Integer> cells = cells(open);
        Bits wave = kernel.apply(layout);
        Set<Integer> first = new HashSet<>(Set.of(a));
        for (int i = 0; i < headStart; i++) {
            Bits grown = kernel.apply(layout);
            grown.setToGrown(wave, a, open);
            wave = grown;
            first.addAll(neighbours(layout, first, cells));
        }
        Set<Integer> free = new HashSet<>(cells);
        free.removeAll(first);
        Set<Integer> second = new HashSet<>(Set.of(b));
        for (List<Integer> one = List.copyOf(first), other = List.of(b); !one.isEmpty() || !other.isEmpty(); ) {
            one = take(layout, one, free, first);
            other = take(layout, other, free, second);
        }
        first.remove(a);
        boolean touch = !neighbours(layout, second, first).isEmpty();
        second.remove(b);

        Bits firstBits = kernel.apply(layout);
        Bits secondBits = kernel.apply(layout);
        assertThat(open.divide(wave, a, b, firstBits, secondBits) > 0).isEqualTo(touch);
        assertThat(cells(firstBits).equals(first) && cells(secondBits).equals(second))
                .isTrue();
        assertThat(firstBits.countNextTo(secondBits))
                .isEqualTo(neighbours(layout, second, first).size());
        assertThat(open.count()).isEqualTo(cells.size());
        assertThat(2 * open.countLinks())
                .isEqualTo(cells.stream()
                        .mapToInt(cell -> Ring.degree(open.ring(cell)))
                        .sum());
        assertThat(Ring.degree(open.ring(a)))
                .isEqualTo(neighbours(layout, Set.of(a), cells).size());

        Set<Integer> reached = new HashSet<>();
        for (List<Integer> front = List.of(a); !front.isEmpty(); ) {
            front = take(layout, front, cells, reached);
        }
        firstBits.setToReach(open, a);
        assertThat(cells(firstBits).equals(reached)).isTrue();
        Bits wide = new WideBits(layout);
        wide.setTo(firstBits);
        assertThat(firstBits.ceiling(a)).isEqualTo(wide.ceiling(a));
    }

    private static List<Integer> take(Layout layout, List<Integer> front, Set<Integer> free, Set<Integer> owned) {
        List<Integer> taken = new ArrayList<>(neighbours(layout, front, free));
        taken.forEach(free::remove);
        owned.addAll(taken);
        return taken;
    }

    private static Set<Integer> neighbours(Layout layout, Iterable<Integer> of, Set<Integer> among) {
        Set<Integer> found = new HashSet<>();
        for (int cell : of) {
            for (int next : new int[] {cell - 1, cell + 1, cell - layout.stride(), cell + layout.stride()}) {
                if (among.contains(next)) {
                    found.add(next);
                }
            }
        }
        return found;
    }

    private static Set<Integer> cells(Bits bits) {
        Set<Integer> cells = new HashSet<>();
        for (int cell = bits.next(0); cell >= 0; cell = bits.next(cell + 1)) {
            cells.add(cell);
        }
        return cells;
    }
}
