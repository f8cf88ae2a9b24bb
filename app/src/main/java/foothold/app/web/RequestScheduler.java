package foothold.app.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import foothold.app.web.routes.Question;
import foothold.app.web.routes.RouteResult;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.RouteResult.LongWork;
import foothold.app.web.routes.Routes;
import foothold.app.web.routes.StatusLines;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Progress;
import foothold.platforms.Session;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shares the machine among requests. Each first has a brief try, which is all that most need. What is left is long
 * work, of which few pieces run, a few more wait, and the rest are refused.
 */
final class RequestScheduler implements AutoCloseable {
    static final int LONG_RUNNING = 2;
    static final int LONG_WAITING = 4;

    private static final int BRIEF_RUNNING = 4;
    private static final long REPORT_MILLIS = 100;

    private final PlatformSolver solver;
    private final Semaphore briefTries = new Semaphore(BRIEF_RUNNING, true);
    private final ThreadPoolExecutor longWork =
            new ThreadPoolExecutor(LONG_RUNNING, LONG_RUNNING, 0, MILLISECONDS, new ArrayBlockingQueue<>(LONG_WAITING));

    RequestScheduler(PlatformSolver solver, long memory) {
        this.solver = solver.withMemory(memory / LONG_RUNNING).withSession(new Session());
    }

    /**
     * Returns the answer's last line, or nothing if the client left first, which ends the work.
     *
     * @param send sends each earlier line, and returns whether the client is still there
     */
    Optional<Done> answer(Question question, Predicate<String> send) throws InterruptedException, ExecutionException {
        RouteResult result;
        briefTries.acquire();
        try {
            result = Routes.answer(question);
        } finally {
            briefTries.release();
        }
        return result instanceof LongWork later ? answerLater(later, send) : Optional.of((Done) result);
    }

    private Optional<Done> answerLater(LongWork later, Predicate<String> send)
            throws InterruptedException, ExecutionException {
        AtomicReference<@Nullable Progress> latest = new AtomicReference<>();
        FutureTask<Done> work = new FutureTask<>(() -> later.work().apply(solver.withProgress(latest::set)));
        try {
            longWork.execute(work);
        } catch (RejectedExecutionException full) {
            throw new Refused(HttpStatus.TOO_MANY_REQUESTS, "busy");
        }
        try {
            long start = System.nanoTime();
            Optional<String> sent = later.soFar().get();
            boolean listening = sent.map(send::test).orElse(true);
            while (listening) {
                Optional<Done> done = await(work);
                Optional<String> soFar = later.soFar().get();
                listening = soFar.equals(sent) || send.test(soFar.orElseThrow());
                sent = soFar;
                if (done.isPresent()) {
                    return done;
                }
                Optional<Progress> search = Optional.ofNullable(latest.get());
                boolean waiting = longWork.getQueue().contains(work);
                listening &=
                        send.test(StatusLines.progress(waiting, Duration.ofNanos(System.nanoTime() - start), search));
            }
            return Optional.empty();
        } finally {
            work.cancel(true);
            longWork.remove(work);
        }
    }

    /** Returns nothing if it is time to report progress. */
    static Optional<Done> await(FutureTask<Done> work) throws InterruptedException, ExecutionException {
        try {
            return Optional.of(work.get(REPORT_MILLIS, MILLISECONDS));
        } catch (TimeoutException notYet) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        longWork.shutdownNow();
    }
}
