package foothold.app.web;

import foothold.app.explain.game.Analyst;
import foothold.platforms.Bounds;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a route makes of a request in a moment: the answer, or the long work that will give it. */
sealed interface Reply {
    record Now(Object answer) implements Reply {}

    /**
     * Long work, which must end soon after its thread is interrupted.
     *
     * @param meanwhile the part of the answer that needs no search
     */
    record Later(Optional<Object> meanwhile, Function<PlatformSolver, Object> work) implements Reply {}

    /** What a search has proved, as it is sent. */
    record Proof(@Nullable Player winner, int minLength, int maxLength) {
        static Proof of(Bounds bounds) {
            return new Proof(bounds.winner().orElse(null), bounds.minLength(), bounds.maxLength());
        }
    }

    /** Tries {@code search} briefly, so that an easy board never waits behind a hard one. */
    static <T> Reply searching(
            Position board,
            Optional<Object> meanwhile,
            Function<Analyst, Result<T>> search,
            Function<T, Object> answer) {
        if (search.apply(new Analyst(Lanes.briefSolver(board))) instanceof Result.Proved<T> proved) {
            return new Now(answer.apply(proved.answer()));
        }
        return new Later(meanwhile, solver -> {
            Result<T> result = search.apply(new Analyst(solver));
            return result instanceof Result.Stopped<T> stopped
                    ? Map.of("stopped", Proof.of(stopped.bounds()))
                    : answer.apply(result.orElseThrow());
        });
    }
}
