package foothold.app.web.routes;

import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.game.Analyst;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.RouteResult.LongWork;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import foothold.platforms.Session;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tries a search briefly before calling it long work, so that an easy board never waits behind a hard one. */
final class BoardSearch {
    private static final long BRIEF_CELL_NODES = 1_000_000;
    private static final long BRIEF_NANOS = 1_000_000_000;
    private static final long BRIEF_BYTES = 1 << 20;

    private BoardSearch() {}

    /** Answers with the {@code shape} of what {@code search} finds. */
    static <T> RouteResult answer(Position board, Function<Analyst, Result<T>> search, Function<T, Fields> shape) {
        return answer(board, Optional::empty, search, shape);
    }

    /** Long work also sends what {@code partial} gives, at first and whenever that changes. */
    static <T> RouteResult answer(
            Position board,
            Supplier<Optional<Fields>> partial,
            Function<Analyst, Result<T>> search,
            Function<T, Fields> shape) {
        if (search.apply(new Analyst(briefSolver(board))) instanceof Result.Proved<T> proved) {
            return Done.of(shape.apply(proved.answer()));
        }
        return new LongWork(() -> partial.get().map(StatusLines::partial), solver -> {
            Result<T> result = search.apply(new Analyst(solver));
            return result instanceof Result.Stopped<T> stopped
                    ? new Done(StatusLines.stopped(stopped.bounds()), false)
                    : Done.of(shape.apply(result.orElseThrow()));
        });
    }

    /**
     * It counts nodes, so a busy machine does not make an easy board hard. Its deadline is for a question that makes
     * hundreds of brief searches.
     */
    private static PlatformSolver briefSolver(Position board) {
        long nodes = BRIEF_CELL_NODES / (board.rows() * (long) board.columns());
        long start = System.nanoTime();
        return PlatformSolver.fast()
                .withCancellation(() -> System.nanoTime() - start > BRIEF_NANOS)
                .withNodeLimit(nodes)
                .withSession(new Session())
                .withThreads(1)
                .withMemory(BRIEF_BYTES);
    }
}
