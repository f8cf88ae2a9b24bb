package foothold.platforms;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What one call to a solver may spend, and who is told about it. */
record Budget(long nanos, long nodes, long bytes, int threads, BooleanSupplier cancelled, Consumer<Progress> listener) {
    static final int MAX_THREADS = 256;

    static final Budget DEFAULT = new Budget(
            Long.MAX_VALUE,
            Long.MAX_VALUE,
            Runtime.getRuntime().maxMemory() / 4,
            Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS),
            () -> false,
            progress -> {});

    Budget withNanos(long nanos) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }

    Budget withNodes(long nodes) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }

    Budget withBytes(long bytes) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }

    Budget withThreads(int threads) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }

    Budget withCancelled(BooleanSupplier cancelled) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }

    Budget withListener(Consumer<Progress> listener) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener);
    }
}
