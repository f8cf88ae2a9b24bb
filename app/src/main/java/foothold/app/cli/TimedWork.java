package foothold.app.cli;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import foothold.app.text.Message;
import foothold.app.text.Terminal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;

/** Gives a time limit and a progress line to work that has neither, and that stops when its thread is interrupted. */
final class TimedWork implements AutoCloseable {
    private static final long REPORT_NANOS = 100_000_000;

    private final Optional<Duration> limit;
    private final Terminal terminal;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    TimedWork(Optional<Duration> limit, Terminal terminal) {
        this.limit = limit;
        this.terminal = terminal;
    }

    /** Returns the nanoseconds left to work that began at {@code start}, by {@link System#nanoTime}. */
    long nanosLeft(long start) {
        return limit.map(Duration::toNanos).orElse(Long.MAX_VALUE) - (System.nanoTime() - start);
    }

    /**
     * Returns what {@code work} gives, or nothing if time ran out. What it throws is thrown here.
     *
     * @param progress words the seconds spent so far
     */
    <T> Optional<T> run(Supplier<T> work, DoubleFunction<Message> progress) {
        if (limit.isEmpty() && !terminal.showsProgress()) {
            return Optional.of(work.get()); // a small case takes less time than handing it to another thread
        }
        Future<T> result = threads.submit(work::get);
        try {
            return await(result, progress);
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw failure.getCause() instanceof Error error ? error : new AssertionError(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The thread was interrupted while it waited for work");
        } finally {
            result.cancel(true);
            terminal.clearProgress();
        }
    }

    private <T> Optional<T> await(Future<T> result, DoubleFunction<Message> progress)
            throws ExecutionException, InterruptedException {
        long start = System.nanoTime();
        do {
            try {
                return Optional.of(result.get(Math.min(REPORT_NANOS, nanosLeft(start)), NANOSECONDS));
            } catch (TimeoutException notYet) {
                long elapsed = System.nanoTime() - start;
                if (elapsed > SearchOptions.QUIET.toNanos()) {
                    terminal.out().flush(); // earlier answers should not wait for long work
                    terminal.showProgress(progress.apply(elapsed / 1e9));
                }
            }
        } while (nanosLeft(start) > 0);
        return Optional.empty();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
