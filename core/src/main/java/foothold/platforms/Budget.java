package foothold.platforms;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What one call to a solver may spend, who is told about it, and where its table comes from. */
record Budget(
        long nanos,
        long nodes,
        long bytes,
        int threads,
        BooleanSupplier cancelled,
        Consumer<Progress> listener,
        Supplier<Session> session) {
    static final int MAX_THREADS = 256;

    static final Budget DEFAULT = new Budget(
            Long.MAX_VALUE,
            Long.MAX_VALUE,
            Runtime.getRuntime().maxMemory() / 4,
            Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS),
            () -> false,
            progress -> {},
            Session::new);

    Budget withNanos(long nanos) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withNodes(long nodes) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withBytes(long bytes) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withThreads(int threads) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withCancelled(BooleanSupplier cancelled) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withListener(Consumer<Progress> listener) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }

    Budget withSession(Supplier<Session> session) {
        return new Budget(nanos, nodes, bytes, threads, cancelled, listener, session);
    }
}
