package foothold.maze;

import foothold.grid.Cell;
import foothold.grid.Direction;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * For one number of steps, the walks from each cell to a maze's exit. Layers are immutable.
 *
 * <p>A count is an array of 56-bit digits, lowest first. The spare bits let a cell's four neighbours be added with one
 * pass of carries and one allocation, where BigInteger takes three of each.
 */
final class CountLayer {
    private static final int DIGIT_BYTES = 7;
    private static final int DIGIT_BITS = 8 * DIGIT_BYTES;
    private static final long[] ZERO = {};

    /** Numbers the free cells within k moves of the exit. The exit is 0. */
    private final Map<Cell, Integer> numbers;

    private final int[][] neighbours;
    private final long[][] counts;
    private final int steps;

    private CountLayer(Map<Cell, Integer> numbers, int[][] neighbours, long[][] counts, int steps) {
        this.numbers = numbers;
        this.neighbours = neighbours;
        this.counts = counts;
        this.steps = steps;
    }

    /** Returns the layer of no steps. It and the layers after it hold up to the maze's k. */
    static CountLayer atExit(Maze maze) {
        Cell exit = maze.exit();
        Map<Cell, Integer> numbers = new HashMap<>(Map.of(exit, 0));
        List<Cell> cells = new ArrayList<>(List.of(exit));
        List<int[]> neighbours = new ArrayList<>();
        while (neighbours.size() < cells.size()) {
            int[] found = new int[Direction.ALL.size()];
            int size = 0;
            for (Direction move : Direction.ALL) {
                Cell next = cells.get(neighbours.size()).step(move);
                int straight = Math.abs(next.row() - exit.row()) + Math.abs(next.column() - exit.column());
                if (maze.isFree(next) && straight <= maze.steps()) {
                    if (numbers.putIfAbsent(next, cells.size()) == null) {
                        cells.add(next);
                    }
                    found[size++] = numbers.getOrDefault(next, 0);
                }
            }
            neighbours.add(Arrays.copyOf(found, size));
        }
        long[][] counts = new long[cells.size()][];
        Arrays.fill(counts, ZERO);
        counts[0] = new long[] {1};
        return new CountLayer(numbers, neighbours.toArray(int[][]::new), counts, 0);
    }

    int steps() {
        return steps;
    }

    /** Returns the layer of {@code more} more steps. */
    CountLayer later(int more) {
        long[][] layer = counts;
        for (int step = 0; step < more; step++) {
            Counter.stopIfInterrupted();
            long[][] next = new long[layer.length][];
            for (int cell = 0; cell < layer.length; cell++) {
                next[cell] = sum(layer, neighbours[cell]);
            }
            layer = next;
        }
        return new CountLayer(numbers, neighbours, layer, steps + more);
    }

    private static long[] sum(long[][] layer, int[] cells) {
        int length = 0;
        for (int cell : cells) {
            length = Math.max(length, layer[cell].length);
        }
        if (length == 0) {
            return ZERO;
        }
        long[] sum = new long[length];
        for (int cell : cells) {
            long[] term = layer[cell];
            for (int i = 0; i < term.length; i++) {
                sum[i] += term[i];
            }
        }
        long carry = 0;
        for (int i = 0; i < length; i++) {
            carry += sum[i];
            sum[i] = carry & ((1L << DIGIT_BITS) - 1);
            carry >>>= DIGIT_BITS;
        }
        if (carry > 0) {
            sum = Arrays.copyOf(sum, length + 1);
            sum[length] = carry;
        }
        return sum;
    }

    /** Returns the number of walks from {@code cell}, which is 0 for a wall or a cell off the grid. */
    BigInteger from(Cell cell) {
        Integer number = numbers.get(cell);
        long[] digits = number == null ? ZERO : counts[number];
        // Each digit's spare top byte is overwritten by the next higher digit.
        ByteBuffer bytes = ByteBuffer.allocate(DIGIT_BYTES * digits.length + 1);
        for (int i = 0; i < digits.length; i++) {
            bytes.putLong(DIGIT_BYTES * (digits.length - 1 - i), digits[i]);
        }
        return new BigInteger(bytes.array());
    }
}
