package foothold.platforms;

import java.util.concurrent.CancellationException;

/**
 * How a search ended: with a proved answer, or stopped with the bounds that it had proved. It never holds a guess.
 *
 * @param <T> the kind of answer
 */
public sealed interface Result<T> {
    /** Returns the positions visited. With several threads the number varies from run to run. */
    long nodes();

    /**
     * Returns the proved answer.
     *
     * @throws CancellationException if the search was stopped
     */
    T orElseThrow();

    /**
     * The search finished.
     *
     * @param <T> the kind of answer
     * @param answer the exact answer
     * @param nodes the positions visited
     */
    record Proved<T>(T answer, long nodes) implements Result<T> {
        @Override
        public T orElseThrow() {
            return answer;
        }
    }

    /**
     * The search ran out of time or nodes, or was cancelled.
     *
     * @param <T> the kind of answer that was asked for
     * @param bounds what was proved about the position
     * @param nodes the positions visited
     */
    record Stopped<T>(Bounds bounds, long nodes) implements Result<T> {
        @Override
        public T orElseThrow() {
            throw new CancellationException("The search stopped before the answer was proved: " + bounds);
        }
    }
}
