package foothold.maze;

import foothold.grid.Direction;
import java.math.BigInteger;

/**
 * Counts on an open grid of any size. A walk of t moves is i moves among the rows and t - i among the columns, shuffled
 * in one of C(t, i) ways.
 */
final class AxisCounter implements Counter {
    private final Axis rows;
    private final Axis columns;
    private int stepsLeft;

    AxisCounter(Maze maze) {
        stepsLeft = (int) maze.steps();
        rows = new Axis(maze.rows(), maze.start().row(), maze.exit().row(), stepsLeft);
        columns = new Axis(maze.columns(), maze.start().column(), maze.exit().column(), stepsLeft);
    }

    BigInteger total() {
        return shuffles(rows.counts(0), columns.counts(0), stepsLeft);
    }

    @Override
    public BigInteger after(Direction move) {
        return shuffles(rows.counts(move.rowStep()), columns.counts(move.columnStep()), stepsLeft - 1);
    }

    @Override
    public void take(Direction move) {
        rows.move(move.rowStep());
        columns.move(move.columnStep());
        stepsLeft--;
    }

    private static BigInteger shuffles(BigInteger[] vertical, BigInteger[] horizontal, int steps) {
        BigInteger total = BigInteger.ZERO;
        BigInteger binomial = BigInteger.ONE;
        // C(t, i) = C(t, t - i), so each binomial serves a term from both ends.
        for (int i = 0, j = steps; i <= j; i++, j--) {
            Counter.stopIfInterrupted();
            BigInteger pairs = vertical[i].multiply(horizontal[j]);
            if (i < j) {
                pairs = pairs.add(vertical[j].multiply(horizontal[i]));
            }
            total = total.add(binomial.multiply(pairs));
            binomial = binomial.multiply(BigInteger.valueOf(j)).divide(BigInteger.valueOf(i + 1L));
        }
        return total;
    }
}
