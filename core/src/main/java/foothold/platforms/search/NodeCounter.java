package foothold.platforms.search;

/** Counts one thread's nodes, and stops now and then to let its {@link NodeBudget} end the search. */
final class NodeCounter {
    private final NodeBudget budget;
    private long nodes;
    private long reported;
    private long nextReport;

    NodeCounter(NodeBudget budget) {
        this.budget = budget;
    }

    long nodes() {
        return nodes;
    }

    /** Counts a node. It throws whatever the budget does, so the caller's shared state must be whole. */
    void visit() {
        if (nodes >= nextReport) {
            report();
        }
        nodes++;
    }

    /** Makes the next node ask the budget. */
    void reportNext() {
        nextReport = nodes;
    }

    private void report() {
        flush();
        nextReport = nodes + budget.check();
    }

    /** Hands over the nodes not yet counted. */
    void flush() {
        budget.count(nodes - reported);
        reported = nodes;
    }
}
