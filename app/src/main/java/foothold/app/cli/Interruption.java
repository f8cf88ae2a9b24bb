package foothold.app.cli;

import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Turns Ctrl-C into an interrupt, and holds the program open while the interrupted work cleans up and reports. */
final class Interruption {
    private static final int PATIENCE_SECONDS = 10;

    private Interruption() {}

    /** @param exitCode gives the code to end with after Ctrl-C, where that only skips a last step, and otherwise nothing */
    static void finishing(Runnable work, Supplier<OptionalInt> exitCode) {
        Thread worker = Thread.currentThread();
        CountDownLatch finished = new CountDownLatch(1);
        Thread hook = new Thread(() -> {
            worker.interrupt();
            try {
                if (finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    exitCode.get().ifPresent(Runtime.getRuntime()::halt);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            work.run();
        } finally {
            finished.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running, and ends now that the work has.
            }
        }
    }
}
