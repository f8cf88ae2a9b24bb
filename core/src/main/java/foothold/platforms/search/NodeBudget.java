package foothold.platforms.search;

/** Is charged for a search's nodes, and says how many more it may visit. Only the searching thread calls it. */
public interface NodeBudget {
    /** Adds nodes that have been visited. */
    void count(long nodes);

    /** Returns how many nodes, at least one, may be visited before the next check; or throws, to end the search. */
    long check();
}
