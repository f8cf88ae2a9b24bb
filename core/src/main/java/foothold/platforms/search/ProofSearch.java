package foothold.platforms.search;

import java.util.Set;

/**
 * One thread's depth-first proof-number search.
 *
 * <p>Each unsolved node has two estimates: the work left to prove that its mover reaches the target, and the work to
 * disprove it. One good move is a proof, so that costs the least of the moves' estimates. A disproof must refute every
 * move, so that costs their sum. The search always works on the move that looks cheapest, and leaves it as soon as
 * another looks clearly cheaper. So a bad first guess costs little, where alpha-beta would refute it in full.
 *
 * <p>Estimates only choose where to look. Answers come from the bounds, which are all proved.
 */
final class ProofSearch {
    /** A move is kept until it looks this much dearer than the next, since coming back to it costs work too. */
    private static final float PATIENCE = 1.3f;

    /** Each visit must raise an estimate by at least this factor, whatever is lost to rounding. */
    private static final float LEAST_GROWTH = 1.01f;

    private static final float UNLIMITED = Float.POSITIVE_INFINITY;

    /** Estimates stop here, so that one can never overflow and pass for UNLIMITED, which means no move is left. */
    private static final float MOST_WORK = 1e34f;

    private static final int MAX_MOVES = 4;

    private final Layout layout;
    private final Table table;
    private final NodeCounter counter;
    private final ThreadTracker tracker;
    private final Appraiser appraiser;
    private final SafePath safePath;
    private final boolean useSafePath;
    private final boolean useReflection;
    private final Node root;
    private final Pool<Node[]> children;

    ProofSearch(
            Layout layout,
            Set<CutOff> cutOffs,
            Table table,
            long pathBytes,
            NodeCounter counter,
            ThreadTracker tracker) {
        this.layout = layout;
        this.table = table;
        this.counter = counter;
        this.tracker = tracker;
        Race race = new Race(new LongestPath(layout, cutOffs, pathBytes, counter));
        appraiser = new Appraiser(layout, cutOffs, table, race);
        safePath = new SafePath(layout, race, counter);
        useSafePath = cutOffs.contains(CutOff.SAFE_PATH);
        useReflection = cutOffs.contains(CutOff.REFLECTION);
        root = new Node(layout);
        children = new Pool<>(() -> new Node[MAX_MOVES]);
    }

    /** Returns a proved bound on the mover's score: a lower bound if it reaches the target, else an upper bound. */
    int answer(Node question) {
        root.setTo(question.open, question.mover, question.other, question.target);
        counter.visit();
        appraiser.appraise(root);
        while (!root.isSolved()) {
            search(root, 0, UNLIMITED, UNLIMITED);
        }
        return root.boundForParent();
    }

    /** Works on {@code node} until it is solved or one of its estimates reaches its limit. */
    private void search(Node node, int depth, float proofLimit, float disproofLimit) {
        long before = counter.nodes();
        tracker.enter(node, depth);
        if (useSafePath && node.walker != Node.Walker.NOBODY) {
            safePath.attempt(node);
            node.walker = Node.Walker.NOBODY;
        }
        Node[] moves = children.get(depth);
        int count = node.isSolved() ? 0 : expand(node, depth, moves);
        while (!node.isSolved()) {
            if (tracker.isShared(depth)) {
                catchUp(moves, count);
            }
            combine(node, moves, count);
            if (node.isSolved()
                    || node.proof >= proofLimit
                    || node.disproof >= disproofLimit
                    || tracker.hasSolvedAbove(depth)) {
                break;
            }
            descend(node, depth, moves, count, proofLimit, disproofLimit);
        }
        tracker.leave(depth);
        table.store(node, counter.nodes() - before);
    }

    /** Appraises the node's moves into {@code moves}, up to the first that succeeds, and returns their number. */
    private int expand(Node node, int depth, Node[] moves) {
        int count = 0;
        int sides = depth == 0 && useReflection ? Symmetry.distinctMoves(node, layout) : node.open.sides(node.mover);
        for (; sides != 0; sides &= sides - 1) {
            if (moves[count] == null) {
                moves[count] = new Node(layout);
            }
            Node child = moves[count++];
            child.setTo(node.open, node.mover, node.other, node.target);
            child.play(layout.step(node.mover, sides));
            counter.visit();
            appraiser.appraise(child);
            if (child.isSolved() && child.boundForParent() >= node.target) {
                break;
            }
        }
        return count;
    }

    /** Learns what other threads have found out about the moves. */
    private void catchUp(Node[] moves, int count) {
        for (int i = 0; i < count; i++) {
            if (!moves[i].isSolved()) {
                table.load(moves[i]);
            }
        }
    }

    /** Settles {@code node} if one move succeeds or all fail, and otherwise updates its estimates. */
    static void combine(Node node, Node[] moves, int count) {
        int best = Score.loss(2); // stepping onto the opponent is never better than this
        float proof = UNLIMITED;
        float disproof = 0;
        for (int i = 0; i < count; i++) {
            if (moves[i].isSolved()) {
                best = Math.max(best, moves[i].boundForParent());
            } else {
                proof = moves[i].workToSucceed() < proof ? moves[i].workToSucceed() : proof;
                disproof += moves[i].workToFail();
            }
        }
        if (best >= node.target || proof == UNLIMITED) {
            node.settle(best);
        } else {
            node.proof = proof;
            node.disproof = disproof < MOST_WORK ? disproof : MOST_WORK;
        }
    }

    /** Searches the cheapest move, within limits that bring the search back when it no longer is. */
    private void descend(Node node, int depth, Node[] moves, int count, float proofLimit, float disproofLimit) {
        Node best = node;
        float least = UNLIMITED;
        float second = UNLIMITED;
        for (int i = 0; i < count; i++) {
            if (!moves[i].isSolved() && moves[i].workToSucceed() < proofLimit) {
                float work = moves[i].workToSucceed() * tracker.crowding(moves[i], depth + 1);
                if (work < least) {
                    second = least;
                    least = work;
                    best = moves[i];
                } else if (work < second) {
                    second = work;
                }
            }
        }
        float successLimit = Math.min(proofLimit, best.workToSucceed() * (second / least) * PATIENCE);
        float failureLimit =
                Math.max(disproofLimit - node.disproof + best.workToFail(), best.workToFail() * LEAST_GROWTH);
        if (best.hasParentsMover()) {
            search(best, depth + 1, successLimit, failureLimit);
        } else {
            search(best, depth + 1, failureLimit, successLimit);
        }
    }
}
