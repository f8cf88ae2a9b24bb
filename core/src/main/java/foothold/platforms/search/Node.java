package foothold.platforms.search;

/** A position in the search tree, whose value is the mover's {@link Score}. Nodes are made once and used again. */
final class Node extends TableEntry {
    /** Who is worth trying a {@link SafePath} for. */
    enum Walker {
        NOBODY,
        MOVER,
        OTHER
    }

    /** The moves from the parent to here: one, and any forced moves after it. */
    int moves;

    Walker walker = Walker.NOBODY;

    Node(Layout layout) {
        super(layout);
    }

    void setTo(Bits open, int mover, int other, int target) {
        this.open.setTo(open);
        this.mover = mover;
        this.other = other;
        this.target = target;
        moves = 0;
    }

    void play(int to) {
        open.remove(to);
        mover = other;
        other = to;
        target = Score.opposing(Score.later(target));
        moves++;
    }

    /** Records a bound that answers this node's question: a lower one if it reaches the target, else an upper one. */
    void settle(int bound) {
        if (bound >= target) {
            lower = bound;
        } else {
            upper = bound;
        }
    }

    boolean hasParentsMover() {
        return (moves & 1) == 0;
    }

    /** Returns the bound that settled this node, as a score for the parent's mover. */
    int boundForParent() {
        return Score.earlier(lower >= target ? lower : upper, moves);
    }

    /** Returns the estimated work to show that the parent's mover reaches its target by this move. */
    float workToSucceed() {
        return hasParentsMover() ? proof : disproof;
    }

    /** Returns the estimated work to show that this move falls short. */
    float workToFail() {
        return hasParentsMover() ? disproof : proof;
    }
}
