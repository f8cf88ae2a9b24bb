package foothold.platforms.search;

import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * One thread's view of where the others are. All search the same question through one table; a move that another
 * thread is in looks dearer, which spreads them over the tree. What is read here may be stale, and only steers.
 */
final class ThreadTracker {
    private static final float CROWDING = 3;
    private static final int NOWHERE = Integer.MAX_VALUE;

    private final Table table;

    /** The hash of this thread's node at each depth, or 0. */
    private final AtomicLongArray trail;

    private final Node[] nodes;
    private ThreadTracker[] others = {};
    private int depth = -1;

    /** The deepest node that another thread was last seen in. Below it, this thread does not look at the others. */
    private int sharedDepth = -1;

    private int solvedDepth = NOWHERE;

    ThreadTracker(Table table, int mostDepth) {
        this.table = table;
        trail = new AtomicLongArray(mostDepth);
        nodes = new Node[mostDepth];
    }

    void join(List<ThreadTracker> all) {
        others = all.stream().filter(one -> one != this).toArray(ThreadTracker[]::new);
    }

    /** Returns the depth of the node that this thread is in. */
    int depth() {
        return depth;
    }

    void enter(Node node, int depth) {
        if (depth == 0) {
            solvedDepth = NOWHERE;
            sharedDepth = others.length == 0 ? -1 : 0;
        } else if (sharedDepth >= depth - 1) {
            sharedDepth = visitors(node.hash, depth) > 0 ? depth : depth - 1;
        }
        this.depth = depth;
        nodes[depth] = node;
        trail.setOpaque(depth, node.hash);
    }

    void leave(int depth) {
        trail.setOpaque(depth, 0);
        this.depth = depth - 1;
        solvedDepth = solvedDepth >= depth ? NOWHERE : solvedDepth;
    }

    /** Forgets a search that was ended from outside. */
    void reset() {
        while (depth >= 0) {
            leave(depth);
        }
    }

    /** Returns whether another thread may be working on this thread's node at {@code depth}. */
    boolean isShared(int depth) {
        return depth <= sharedDepth;
    }

    /** Returns the factor by which {@code move} looks dearer for the threads already in it. */
    float crowding(Node move, int depth) {
        return isShared(depth - 1) ? 1 + CROWDING * visitors(move.hash, depth) : 1;
    }

    /** Returns whether a node above {@code depth} has been solved by another thread, so that work here is wasted. */
    boolean hasSolvedAbove(int depth) {
        return solvedDepth < depth;
    }

    /** Looks again at how far the others share this thread's way, and at whether they have solved a node on it. */
    void lookAround() {
        if (others.length == 0 || solvedDepth != NOWHERE) {
            return;
        }
        int shared = 0;
        while (shared < depth && visitors(nodes[shared + 1].hash, shared + 1) > 0) {
            shared++;
        }
        for (int i = 0; i <= Math.min(depth - 1, Math.max(shared, sharedDepth)) && solvedDepth == NOWHERE; i++) {
            table.load(nodes[i]);
            solvedDepth = nodes[i].isSolved() ? i : NOWHERE;
        }
        sharedDepth = shared;
    }

    private int visitors(long hash, int depth) {
        int visitors = 0;
        for (ThreadTracker other : others) {
            visitors += other.trail.getOpaque(depth) == hash ? 1 : 0;
        }
        return visitors;
    }
}
