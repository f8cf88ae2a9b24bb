package foothold.app.explain;

import static foothold.app.explain.Words.MESSAGES;

import foothold.app.text.Message;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.List;

/**
 * The top of the minimax tree: whole levels, as many as were asked for and fit in {@link #MAX_NODES}.
 *
 * @param askedDepth the levels below the root that were asked for
 * @param depth the levels below the root that are here
 * @param size the nodes that are here
 * @param capped whether the cap left out a level that was asked for
 */
public record MinimaxTree(TreeNode root, int askedDepth, int depth, int size, boolean capped) {
    public static final int MAX_NODES = 200;

    /** Builds the tree with one call to {@code solver} for each node that has children. */
    public static Result<MinimaxTree> of(Position position, int askedDepth, PlatformSolver solver) {
        return Inquiry.run(solver, inquiry -> build(position, askedDepth, inquiry));
    }

    private static MinimaxTree build(Position position, int askedDepth, Inquiry inquiry) {
        int depth = 0;
        int size = 1;
        List<Position> level = below(List.of(position));
        while (depth < askedDepth && !level.isEmpty() && size + level.size() <= MAX_NODES) {
            depth++;
            size += level.size();
            level = below(level);
        }
        TreeNode top = new TreeNode(List.of(), position, inquiry.solve(position), true, List.of());
        boolean capped = depth < askedDepth && !level.isEmpty();
        return new MinimaxTree(grow(top, depth, inquiry), askedDepth, depth, size, capped);
    }

    private static List<Position> below(List<Position> level) {
        return level.stream()
                .flatMap(position -> position.legalMoves().stream().map(position::play))
                .toList();
    }

    private static TreeNode grow(TreeNode leaf, int levels, Inquiry inquiry) {
        if (levels == 0 || leaf.ending().isPresent()) {
            return leaf;
        }
        TreeNode node = TreeNode.expanded(leaf.path(), leaf.position(), leaf.best(), inquiry.analyse(leaf.position()));
        List<TreeNode> children = node.children().stream()
                .map(child -> grow(child, levels - 1, inquiry))
                .toList();
        return new TreeNode(node.path(), node.position(), node.outcome(), node.best(), children);
    }

    /** Returns the tree's size and the cap, and whether the cap cut it short. */
    public Message extent() {
        return MESSAGES.message(capped ? "tree.capped" : "tree.extent", depth, size, MAX_NODES, askedDepth);
    }
}
