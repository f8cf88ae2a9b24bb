package foothold.platforms.search;

import org.jspecify.annotations.Nullable;

/** One thread's nodes. Each is made once and used again, so that a search allocates nothing for a position. */
final class NodePool {
    /** A node and its set of cells, less that set's words. */
    private static final int NODE_BYTES = 144;

    private final Layout layout;
    private final long most;
    private @Nullable Node free;
    private long lent;

    NodePool(Layout layout, long bytes) {
        this.layout = layout;
        most = bytes / (NODE_BYTES + (long) Long.BYTES * layout.dark.length);
    }

    /** Returns a node with no moves. One is lent even when the pool is spent, since the search must go on. */
    Node take() {
        lent++;
        Node node = free;
        if (node == null) {
            return new Node(layout);
        }
        free = node.next;
        return node;
    }

    boolean isSpent() {
        return lent > most;
    }

    void release(Node node) {
        releaseMoves(node);
        node.next = free;
        free = node;
        lent--;
    }

    void releaseMoves(Node node) {
        for (Node move = node.unsolved; move != null; move = node.unsolved) {
            node.unsolved = move.next;
            release(move);
        }
        node.kept = 0;
    }
}
