package foothold.platforms;

import foothold.platforms.search.Prover;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a table from one call to the next, so that the positions of one game share what has been proved.
 *
 * <pre>{@code
 * PlatformSolver solver = PlatformSolver.fast().withSession(new Session());
 * solver.analyse(position);
 * solver.analyse(position.play(Direction.DOWN)); // mostly known already
 * }</pre>
 *
 * <p>A session changes no answer, and any position may be asked. The table serves the first position and all that
 * could follow from it; another game, memory limit or number of threads starts a new one. A session is safe to share
 * between threads: a call that finds the table in use makes its own.
 */
public final class Session {
    private final AtomicReference<@Nullable Prover> idle = new AtomicReference<>();

    /** Makes a session that knows nothing yet. */
    public Session() {}

    /** Returns a prover for {@code position}, which is the caller's alone until it is {@link #keep kept} again. */
    Prover take(Position position, Prover.Options options) {
        int[][] board = position.board();
        Prover kept = idle.getAndSet(null);
        return kept != null && kept.serves(board, options) ? kept : new Prover(board, options);
    }

    void keep(Prover prover) {
        idle.set(prover);
    }
}
