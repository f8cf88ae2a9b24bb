package foothold.app.cli;

import java.util.OptionalInt;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Turns Ctrl-C into an interrupt, and holds the program open while the interrupted work cleans up and reports. Between
 * pieces of guarded work, Ctrl-C ends the program at once.
 */
final class Interruption implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    /** Held during guarded work, and for good after Ctrl-C. It is fair, so that no more work can slip in first. */
    private final Semaphore working = new Semaphore(1, true);

    private final Thread hook;

    Interruption() {
        this(OptionalInt::empty);
    }

    private Interruption(Supplier<OptionalInt> exitCode) {
        Thread worker = Thread.currentThread();
        hook = new Thread(() -> stop(worker, exitCode));
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** @param exitCode gives the code to end with after Ctrl-C, where that only skips a last step, and otherwise nothing */
    static void finishing(Runnable work, Supplier<OptionalInt> exitCode) {
        try (Interruption interruption = new Interruption(exitCode)) {
            interruption.guard(work);
        }
    }

    /** Runs work that ends soon after an interrupt, and has then written all that it has to say. */
    void guard(Runnable work) {
        working.acquireUninterruptibly();
        try {
            work.run();
        } finally {
            working.release();
        }
    }

    private void stop(Thread worker, Supplier<OptionalInt> exitCode) {
        if (working.tryAcquire()) {
            return;
        }
        worker.interrupt();
        try {
            if (working.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                exitCode.get().ifPresent(Runtime.getRuntime()::halt);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            guard(() -> {}); // waits for the end, so that work cut short is not saved as if it were whole
        }
    }
}
