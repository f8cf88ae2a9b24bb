package foothold.platforms.search;

/** Watches a search from the thread that runs it. */
public interface Supervisor {
    /** Adds nodes that have been visited. */
    void count(long nodes);

    /** Returns how many nodes, at least one, may be visited before the next check; or throws, to end the search. */
    long check();
}
