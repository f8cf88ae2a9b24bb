package foothold.maze;

import foothold.grid.Cell;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The rows alone, or the columns alone, of an open grid: from one place on a line, the walks of each length that end at
 * a target.
 *
 * <p>A walk from a place is a move and then a walk from a neighbour, so two neighbouring places' counts give the third's
 * by subtraction. That is how the axis moves, at the cost of its longest length.
 */
final class Axis {
    /** A shorter line has so many mirror images that a table is faster. */
    private static final int LONG_LINE = 400;

    private BigInteger[] before;
    private BigInteger[] here;
    private BigInteger[] after;

    Axis(int side, int place, int target, int steps) {
        here = side < LONG_LINE ? byTable(side, place, target, steps) : byMirrors(side, place, target, steps);
        after = side < LONG_LINE ? byTable(side, place + 1, target, steps) : byMirrors(side, place + 1, target, steps);
        before = otherSide(here, after);
    }

    /** Returns the counts by length from the place {@code offset} away, which is -1, 0 or 1. */
    BigInteger[] counts(int offset) {
        return offset == 0 ? here : offset < 0 ? before : after;
    }

    void move(int offset) {
        BigInteger[] left = here;
        if (offset > 0) {
            here = after;
            before = left;
            after = otherSide(here, left);
        } else if (offset < 0) {
            here = before;
            after = left;
            before = otherSide(here, left);
        }
    }

    private static BigInteger[] otherSide(BigInteger[] middle, BigInteger[] side) {
        BigInteger[] other = new BigInteger[Math.max(0, Math.min(middle.length - 1, side.length))];
        Arrays.setAll(other, length -> middle[length + 1].subtract(side[length]));
        return other;
    }

    private static BigInteger[] byTable(int side, int place, int target, int steps) {
        BigInteger[] counts = new BigInteger[steps + 1];
        CountLayer layer = CountLayer.atExit(Maze.open(1, side, 1, target, 1, target, steps));
        for (int length = 0; length <= steps; length++) {
            counts[length] = layer.from(new Cell(1, place));
            layer = layer.later(1);
        }
        return counts;
    }

    /** The reflection principle: walks on an endless line to the target's images in both ends, with alternate signs. */
    private static BigInteger[] byMirrors(int side, int place, int target, int steps) {
        BigInteger[] counts = new BigInteger[steps + 1];
        Arrays.fill(counts, BigInteger.ZERO);
        long period = 2 * (side + 1L);
        long farthest = (steps / period + 1) * period;
        for (long shift = -farthest; shift <= farthest; shift += period) {
            Counter.stopIfInterrupted();
            addEndlessWalks(counts, Math.abs(shift + target - place), BigInteger.ONE);
            addEndlessWalks(counts, Math.abs(shift - target - place), BigInteger.ONE.negate());
        }
        return counts;
    }

    private static void addEndlessWalks(BigInteger[] counts, long distance, BigInteger sign) {
        BigInteger binomial = sign;
        for (long length = distance, back = 0; length < counts.length; length += 2, back++) {
            counts[(int) length] = counts[(int) length].add(binomial);
            binomial = binomial.multiply(BigInteger.valueOf((length + 1) * (length + 2)))
                    .divide(BigInteger.valueOf((back + 1) * (length - back + 1)));
        }
    }
}
