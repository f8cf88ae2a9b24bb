package foothold.app.explain;

import foothold.platforms.Analysis;
import foothold.platforms.Bounds;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Several questions to a solver that make one result: it stops when any of them does. The first question must be
 * about the position that is being explained, since the result's bounds are that position's.
 */
final class Inquiry {
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Bounds bounds;

        Stop(Bounds bounds) {
            super(null, null, false, false);
            this.bounds = bounds;
        }
    }

    private final PlatformSolver solver;
    private @Nullable Bounds proved;
    private long nodes;

    private Inquiry(PlatformSolver solver) {
        this.solver = solver;
    }

    static <T> Result<T> run(PlatformSolver solver, Function<Inquiry, T> questions) {
        Inquiry inquiry = new Inquiry(solver);
        try {
            T answer = questions.apply(inquiry);
            return new Result.Proved<>(answer, inquiry.nodes);
        } catch (Stop stop) {
            return new Result.Stopped<>(stop.bounds, inquiry.nodes);
        }
    }

    Outcome solve(Position position) {
        return answer(solver.solve(position), Function.identity());
    }

    Analysis analyse(Position position) {
        return answer(solver.analyse(position), Analysis::outcome);
    }

    private <T> T answer(Result<T> result, Function<T, Outcome> outcomeOf) {
        nodes += result.nodes();
        if (result instanceof Result.Stopped<T> stopped) {
            throw new Stop(proved == null ? stopped.bounds() : proved);
        }
        if (proved == null) {
            Outcome outcome = outcomeOf.apply(result.orElseThrow());
            proved = new Bounds(Optional.of(outcome.winner()), outcome.length(), outcome.length());
        }
        return result.orElseThrow();
    }
}
