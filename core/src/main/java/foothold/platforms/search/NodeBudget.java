package foothold.platforms.search;

/** Is charged for a search's nodes, and says how many more it may visit. Only the searching thread calls it. */
public interface NodeBudget {
    /** Never ends a search. */
    NodeBudget UNLIMITED = new NodeBudget() {
        @Override
        public void count(long nodes) {}

        @Override
        public long check() {
            return Integer.MAX_VALUE;
        }
    };

    /** Adds nodes that have been visited. */
    void count(long nodes);

    /** Returns how many nodes, at least one, may be visited before the next check; or throws, to end the search. */
    long check();
}
