package foothold.app.check.run;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Work on a thread of its own. Closing it interrupts the work and waits for it, so that it leaves no process behind. */
public final class Background<T> implements AutoCloseable {
    private final FutureTask<T> task;
    private final Thread thread;

    public Background(Supplier<T> work) {
        task = new FutureTask<>(work::get);
        thread = new Thread(task, "foothold-check");
        thread.setDaemon(true);
        thread.start();
    }

    public boolean isDone() {
        return task.isDone();
    }

    /** Waits for the result, and throws what the work threw. An interrupt is a {@link CancellationException}. */
    public T get() {
        return get(Duration.ofNanos(Long.MAX_VALUE)).orElseThrow();
    }

    /** Returns nothing if the work takes longer than {@code patience}. */
    public Optional<T> get(Duration patience) {
        try {
            return Optional.of(task.get(patience.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException notYet) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw failure.getCause() instanceof Error error ? error : new AssertionError(failure);
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
