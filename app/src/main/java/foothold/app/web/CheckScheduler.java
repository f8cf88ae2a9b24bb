package foothold.app.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import foothold.app.web.check.CheckRoute;
import foothold.app.web.routes.Question;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.StatusLines;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Predicate;

/** Runs one check at a time, since each takes every core and a second would make both look slow. A few more wait. */
final class CheckScheduler implements AutoCloseable {
    private static final int CLEANING_SECONDS = 8;

    private final ThreadPoolExecutor checks =
            new ThreadPoolExecutor(1, 1, 0, MILLISECONDS, new ArrayBlockingQueue<>(RequestScheduler.LONG_WAITING));

    /** As {@link RequestScheduler#answer}. */
    Optional<Done> answer(Question question, Predicate<String> send) throws InterruptedException, ExecutionException {
        Queue<String> lines = new ConcurrentLinkedQueue<>();
        FutureTask<Done> work = new FutureTask<>(() -> CheckRoute.answer(question, lines::add));
        try {
            checks.execute(work);
        } catch (RejectedExecutionException full) {
            throw new Refused(HttpStatus.TOO_MANY_REQUESTS, "busy");
        }
        try {
            long start = System.nanoTime();
            boolean listening = true;
            while (listening) {
                Optional<Done> done = RequestScheduler.await(work);
                while (listening && !lines.isEmpty()) {
                    listening = send.test(lines.remove());
                }
                if (done.isPresent()) {
                    return done;
                }
                // Only a write shows that the client has left, and a solution may be silent for its whole time.
                boolean waiting = checks.getQueue().contains(work);
                Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
                listening &= send.test(StatusLines.progress(waiting, elapsed, Optional.empty()));
            }
            return Optional.empty();
        } finally {
            work.cancel(true);
            checks.remove(work);
        }
    }

    /** Waits for a running check to end its processes and remove its files. */
    @Override
    public void close() {
        checks.shutdownNow();
        try {
            checks.awaitTermination(CLEANING_SECONDS, SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
