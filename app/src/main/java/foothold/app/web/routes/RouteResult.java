package foothold.app.web.routes;

import foothold.app.cases.JsonLine;
import foothold.platforms.PlatformSolver;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a route makes of a question in a moment: the answer, or the long work that will give it. */
public sealed interface RouteResult {
    /**
     * The last line of an answer.
     *
     * @param refused whether the line is an error that names a fault in the question
     */
    record Done(String line, boolean refused) implements RouteResult {
        public static Done of(JsonLine.Fields answer) {
            return new Done(JsonLine.text(answer), false);
        }
    }

    /**
     * Work that ends soon after its thread is interrupted.
     *
     * @param soFar gives any thread a line with the part of the answer that is known by then
     * @param work takes the solver whose budget it may spend
     */
    record LongWork(Supplier<Optional<String>> soFar, Function<PlatformSolver, Done> work) implements RouteResult {}
}
