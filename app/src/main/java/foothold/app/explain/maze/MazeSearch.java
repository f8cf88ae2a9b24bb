package foothold.app.explain.maze;

import static foothold.app.explain.maze.MazeExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.maze.Maze;
import java.util.List;
import java.util.Optional;

/**
 * One run of a search that people write for the maze. Each tries d, l, r, u in that order, and a node is a prefix of
 * a walk: the start, and every step onto a free cell, whether or not it is then cut.
 *
 * @param answer the walk's letters or {@code impossible}, or nothing if the node budget stopped the search
 * @param walledOff whether the search cut the start because walls part it from the exit
 * @param trace an event for each of the first nodes, in order
 */
public record MazeSearch(Method method, Optional<String> answer, long nodes, boolean walledOff, List<Event> trace) {
    /** The largest budget, at which breadth-first search holds about 12 MB. */
    public static final int MAX_NODES = 1_000_000;

    /** The searches, from the slowest. */
    public enum Method {
        BREADTH_FIRST,
        DEPTH_FIRST,
        DISTANCE_CUT,
        BOTH_CUTS;

        public Message label() {
            return MESSAGES.message("method." + Words.camelCase(this));
        }
    }

    /** What a search does with a node. */
    public enum Fate {
        /** It goes on from here. */
        VISITED,
        /** Cut: the exit is farther than the moves left, or walled off. */
        TOO_FAR,
        /** Cut: the moves to spare are odd. */
        ODD_SPARE_MOVES,
        /** All k moves are made, and this is not the exit. */
        OUT_OF_MOVES,
        /** All k moves are made, and this is the exit. */
        FOUND
    }

    /**
     * One node. In a depth-first trace, its parent is the latest event whose depth is one less.
     *
     * @param depth the moves made to reach it
     */
    public record Event(Cell cell, int depth, Fate fate) {}

    /** Returns whether it found a walk. */
    public boolean found() {
        return answer.filter(text -> !text.equals("impossible")).isPresent();
    }

    /** Returns why this search gave a node its {@code fate}. */
    public Message words(Fate fate) {
        return MESSAGES.message(walledOff && fate == Fate.TOO_FAR ? "fate.walledOff" : "fate." + fate);
    }

    /**
     * Searches {@code maze}, whatever its size and k.
     *
     * @param nodeBudget the most nodes to visit, which counts as {@link #MAX_NODES} if it is more
     * @param traceLimit the most events to keep, or 0 for no trace
     */
    public static MazeSearch run(Maze maze, Method method, int nodeBudget, int traceLimit) {
        return new MazeSearcher(maze, method, Math.min(nodeBudget, MAX_NODES), traceLimit).run();
    }
}
