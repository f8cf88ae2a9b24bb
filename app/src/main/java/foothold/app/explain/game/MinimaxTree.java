package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.text.Message;
import foothold.platforms.Analysis;
import foothold.platforms.Position;
import java.util.List;
import java.util.function.Function;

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

    /** Builds the tree from the analysis of each node that has children. */
    static MinimaxTree of(Position position, int askedDepth, Function<Position, Analysis> analyse) {
        int depth = 0;
        int size = 1;
        List<Position> level = below(List.of(position));
        while (depth < askedDepth && !level.isEmpty() && size + level.size() <= MAX_NODES) {
            depth++;
            size += level.size();
            level = below(level);
        }
        TreeNode top = new TreeNode(List.of(), position, analyse.apply(position).outcome(), true, List.of());
        boolean capped = depth < askedDepth && !level.isEmpty();
        return new MinimaxTree(grow(top, depth, analyse), askedDepth, depth, size, capped);
    }

    private static List<Position> below(List<Position> level) {
        return level.stream()
                .flatMap(position -> position.legalMoves().stream().map(position::play))
                .toList();
    }

    private static TreeNode grow(TreeNode leaf, int levels, Function<Position, Analysis> analyse) {
        if (levels == 0 || leaf.ending().isPresent()) {
            return leaf;
        }
        TreeNode node = TreeNode.expanded(leaf.path(), leaf.position(), leaf.best(), analyse.apply(leaf.position()));
        List<TreeNode> children = node.children().stream()
                .map(child -> grow(child, levels - 1, analyse))
                .toList();
        return new TreeNode(node.path(), node.position(), node.outcome(), node.best(), children);
    }

    /** Returns the tree's size and the cap, and whether the cap cut it short. */
    public Message extent() {
        return MESSAGES.message(capped ? "tree.capped" : "tree.extent", depth, size, MAX_NODES, askedDepth);
    }
}
