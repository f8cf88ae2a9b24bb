package foothold.platforms.search;

/** Counts one thread's nodes, and stops now and then to let its {@link Supervisor} end the search. */
final class Meter {
    private final Supervisor supervisor;
    private long nodes;
    private long reported;
    private long nextReport;

    Meter(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    long nodes() {
        return nodes;
    }

    /** Counts a node. It throws whatever the supervisor does, so the caller's shared state must be whole. */
    void visit() {
        if (nodes >= nextReport) {
            report();
        }
        nodes++;
    }

    private void report() {
        flush();
        nextReport = nodes + supervisor.check();
    }

    /** Hands over the nodes not yet counted. */
    void flush() {
        supervisor.count(nodes - reported);
        reported = nodes;
    }
}
