package foothold.maze;

import foothold.grid.Direction;
import java.math.BigInteger;
import java.util.concurrent.CancellationException;

/** Follows a walk from a maze's start, and knows at each cell how many ways there are to finish. */
interface Counter {
    /** Returns the number of ways to finish that begin with {@code move}, which need not be legal. */
    BigInteger after(Direction move);

    void take(Direction move);

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted while it counted walks");
        }
    }

    /** Adds the {@code n}th way to finish to {@code walk}. There must be that many. */
    default void pick(BigInteger n, long steps, Walk.Builder walk) {
        BigInteger rank = n;
        for (long step = 0; step < steps; step++) {
            Direction chosen = Direction.UP;
            for (Direction move : Direction.ALL.subList(0, 3)) {
                BigInteger ways = after(move);
                if (rank.compareTo(ways) <= 0) {
                    chosen = move;
                    break;
                }
                rank = rank.subtract(ways);
            }
            take(chosen);
            walk.add(chosen, 1);
        }
    }
}
