package foothold.app.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Progress;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares the machine among requests. Each first has a moment in the short lane, which is all that most need. What is
 * left goes to the long lane, where few run, a few more wait, and the rest are refused.
 */
final class Lanes implements AutoCloseable {
    static final int LONG_RUNNING = 2;
    static final int LONG_WAITING = 4;

    private static final int SHORT_RUNNING = 4;
    private static final long BRIEF_CELL_NODES = 1_000_000;
    private static final long BRIEF_NANOS = 1_000_000_000;
    private static final long BRIEF_BYTES = 1 << 20;
    private static final long REPORT_MILLIS = 100;

    /** A line of progress. Work that is no search has only its seconds. */
    private record Report(
            boolean waiting, double seconds, @Nullable Long nodes, Reply.@Nullable Proof proved) {}

    private final PlatformSolver solver;
    private final Semaphore shortLane = new Semaphore(SHORT_RUNNING, true);
    private final ThreadPoolExecutor longLane =
            new ThreadPoolExecutor(LONG_RUNNING, LONG_RUNNING, 0, MILLISECONDS, new ArrayBlockingQueue<>(LONG_WAITING));

    Lanes(PlatformSolver solver, long memory) {
        this.solver = solver.withMemory(memory / LONG_RUNNING);
    }

    /**
     * Returns a solver for the short lane. It counts nodes, so a busy machine does not make an easy board hard. Its
     * deadline is for a request that makes hundreds of brief searches.
     */
    static PlatformSolver briefSolver(Position board) {
        long nodes = BRIEF_CELL_NODES / (board.rows() * (long) board.columns());
        long start = System.nanoTime();
        return PlatformSolver.fast()
                .withCancellation(() -> System.nanoTime() - start > BRIEF_NANOS)
                .withNodeLimit(nodes)
                .withThreads(1)
                .withMemory(BRIEF_BYTES);
    }

    void answer(Supplier<Reply> route, Response response) throws InterruptedException, ExecutionException {
        Reply reply;
        shortLane.acquire();
        try {
            reply = route.get();
        } finally {
            shortLane.release();
        }
        if (reply instanceof Reply.Later later) {
            answerLater(later, response);
        } else {
            response.send(((Reply.Now) reply).answer());
        }
    }

    /** Reports until the work ends. A report that cannot be sent means that the client has left, and ends the work. */
    private void answerLater(Reply.Later later, Response response) throws InterruptedException, ExecutionException {
        AtomicReference<@Nullable Progress> latest = new AtomicReference<>();
        FutureTask<Object> work = new FutureTask<>(() -> later.work().apply(solver.withProgress(latest::set)));
        try {
            longLane.execute(work);
        } catch (RejectedExecutionException full) {
            throw new Refused(HttpStatus.TOO_MANY_REQUESTS, "busy");
        }
        try {
            long start = System.nanoTime();
            boolean listening = later.meanwhile()
                    .map(part -> response.send(Map.of("partial", part)))
                    .orElse(true);
            while (listening && !sendIfDone(work, response)) {
                listening = response.send(Map.of("progress", report(work, start, latest.get())));
            }
        } finally {
            work.cancel(true);
            longLane.remove(work);
        }
    }

    private static boolean sendIfDone(FutureTask<Object> work, Response response)
            throws InterruptedException, ExecutionException {
        try {
            response.send(work.get(REPORT_MILLIS, MILLISECONDS));
            return true;
        } catch (TimeoutException notYet) {
            return false;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw failure;
        }
    }

    private Report report(FutureTask<Object> work, long start, @Nullable Progress progress) {
        boolean waiting = longLane.getQueue().contains(work);
        double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1e3;
        return progress == null
                ? new Report(waiting, seconds, null, null)
                : new Report(false, seconds, progress.nodes(), Reply.Proof.of(progress.bounds()));
    }

    @Override
    public void close() {
        longLane.shutdownNow();
    }
}
