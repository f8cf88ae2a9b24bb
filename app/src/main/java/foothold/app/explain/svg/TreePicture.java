package foothold.app.explain.svg;

import static foothold.app.explain.svg.Canvas.MARGIN;
import static foothold.app.explain.svg.Canvas.MESSAGES;
import static foothold.app.explain.svg.Canvas.NOTE;

import foothold.app.explain.game.Rule;
import foothold.app.explain.game.TreeNode;
import foothold.app.explain.layout.BoardView;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Pen;
import foothold.app.explain.svg.Canvas.Point;
import foothold.app.text.Message;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * The minimax tree. A small one grows downwards with a board in each node. A larger one grows to the right with a line
 * for each node, where many leaves can still be read.
 */
final class TreePicture {
    private static final int MOST_LEAVES_DOWNWARDS = 12;
    private static final int MOST_LEVELS_DOWNWARDS = 6;
    private static final int LARGEST_BOARD = 8;
    private static final int BOARD = 78;
    private static final int LEVEL_LABEL = 84;
    private static final int NARROWEST = 880;

    /** The size of a node, and the distances between two leaves and between two levels. */
    private record Metrics(double width, double height, double leafPitch, double levelPitch) {}

    private static final Metrics DOWNWARDS = new Metrics(118, BOARD + 56, 130, BOARD + 116);
    private static final Metrics RIGHTWARDS = new Metrics(196, 26, 32, 262);

    private final Canvas canvas;
    private final boolean downwards;
    private final Metrics metrics;
    private Point origin = new Point(0, 0);
    private int leavesPlaced;

    private TreePicture(Canvas canvas, boolean downwards) {
        this.canvas = canvas;
        this.downwards = downwards;
        this.metrics = downwards ? DOWNWARDS : RIGHTWARDS;
    }

    /** {@code extent} says how much of the tree {@code root} holds. */
    static String draw(TreeNode root, Message extent, Canvas canvas) {
        Position board = root.position();
        boolean downwards = leaves(root) <= MOST_LEAVES_DOWNWARDS
                && depth(root) < MOST_LEVELS_DOWNWARDS
                && Math.max(board.rows(), board.columns()) <= LARGEST_BOARD;
        return new TreePicture(canvas, downwards).draw(root, extent);
    }

    private static int depth(TreeNode node) {
        return node.children().stream()
                .mapToInt(child -> 1 + depth(child))
                .max()
                .orElse(0);
    }

    private static int leaves(TreeNode node) {
        return Math.max(
                1, node.children().stream().mapToInt(TreePicture::leaves).sum());
    }

    private String draw(TreeNode root, Message extent) {
        int depth = depth(root);
        double breadth = leaves(root) * metrics.leafPitch();
        double length = (depth + 1) * metrics.levelPitch();
        double width = Math.max(NARROWEST, downwards ? LEVEL_LABEL + breadth + 12 : length + 50);
        double prose = Math.min(width, 1300);
        double top = canvas.heading(MESSAGES.message("tree", root.words()), root.scoring(), prose);
        origin = downwards
                ? new Point(MARGIN + (width + LEVEL_LABEL - breadth) / 2, top + 12)
                : new Point(MARGIN + 10, top + 54);
        Player mover = root.position().mover();
        for (int level = 0; level <= depth; level++) {
            band(level, level % 2 == 0 ? mover : mover.opponent(), downwards ? width : breadth);
        }
        subtree(root, true);
        double bottom = downwards ? corner(depth, 0).y() + metrics.height() + 24 : origin.y() + breadth;
        Message key = MESSAGES.message("tree.key", extent, Rule.all());
        return canvas.finish(width, canvas.paragraph(new Point(MARGIN, bottom + 22), prose, NOTE, key));
    }

    /** Returns the top left corner of a node on {@code level}, {@code slot} leaves along it. */
    private Point corner(int level, double slot) {
        double along = slot * metrics.leafPitch();
        double deep = level * metrics.levelPitch();
        return downwards ? origin.plus(along, deep) : origin.plus(deep, along);
    }

    private void band(int level, Player mover, double extent) {
        Point first = corner(level, 0);
        Point label;
        if (downwards) {
            canvas.box(new Point(MARGIN, first.y() - 12), extent, metrics.height() + 36, 10, Palette.WASH);
            label = new Point(MARGIN + LEVEL_LABEL / 2.0, first.y() + metrics.height() / 2 - 4);
        } else {
            canvas.box(first.plus(-10, -54), metrics.width() + 20, extent + 58, 10, Palette.WASH);
            label = first.plus(metrics.width() / 2, -38);
        }
        canvas.text(label, "middle", new Font(17, true, Palette.of(mover)), TreeNode.levelOf(mover));
        String turn = canvas.say(MESSAGES.message("tree.turn", mover));
        canvas.text(label.plus(0, 20), "middle", new Font(13, false, Palette.MUTED), turn);
    }

    /** Draws {@code node} midway between its children, after them, and returns its slot. */
    private double subtree(TreeNode node, boolean onBestLine) {
        List<Double> slots = new ArrayList<>();
        node.children().forEach(child -> slots.add(subtree(child, onBestLine && child.best())));
        double slot = slots.isEmpty() ? leavesPlaced++ : (slots.get(0) + slots.get(slots.size() - 1)) / 2;
        int level = node.path().size();
        for (int i = 0; i < slots.size(); i++) {
            edge(
                    corner(level, slot),
                    corner(level + 1, slots.get(i)),
                    node.children().get(i),
                    onBestLine);
        }
        node(node, corner(level, slot), onBestLine);
        return slot;
    }

    private void edge(Point parent, Point corner, TreeNode child, boolean fromBestLine) {
        double width = metrics.width();
        double height = metrics.height();
        Point from = downwards ? parent.plus(width / 2, height) : parent.plus(width, height / 2);
        Point to = downwards ? corner.plus(width / 2, -14) : corner.plus(-14, height / 2);
        Point middle = new Point((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
        String bends = downwards
                ? new Point(from.x(), middle.y()) + " " + new Point(to.x(), middle.y())
                : new Point(middle.x(), from.y()) + " " + new Point(middle.x(), to.y());
        String colour = !child.best() ? Palette.RULE : fromBestLine ? Palette.GREEN : Palette.MUTED;
        canvas.stroke(
                "M" + from + "C" + bends + " " + to, new Pen(colour, !child.best() ? 1.3 : fromBestLine ? 4 : 2.6, 0));
        canvas.disc(to, 11, child.best() ? colour : Palette.TILE);
        String letter = String.valueOf(child.move().orElseThrow().letter());
        canvas.text(to, "middle", new Font(14, true, child.best() ? Palette.PAPER : Palette.INK), letter);
    }

    private void node(TreeNode node, Point corner, boolean onBestLine) {
        double width = metrics.width();
        double height = metrics.height();
        Player winner = node.outcome().winner();
        canvas.box(corner, width, height, 8, downwards ? Palette.PAPER : Palette.tintOf(winner));
        canvas.outline(
                corner, width, height, 8, new Pen(onBestLine ? Palette.GREEN : Palette.RULE, onBestLine ? 2.4 : 1, 0));
        Font words = new Font(14, false, Palette.INK);
        Font score = new Font(downwards ? 22 : 15, true, Palette.of(winner));
        if (downwards) {
            board(node, corner.plus(width / 2, 8 + BOARD / 2.0));
            canvas.text(corner.plus(width / 2, BOARD + 23), "middle", score, node.signedScore());
            canvas.text(corner.plus(width / 2, BOARD + 42), "middle", words, canvas.say(node.words()));
        } else {
            canvas.text(corner.plus(10, height / 2), "start", score, node.signedScore());
            canvas.text(corner.plus(width - 10, height / 2), "end", words, canvas.say(node.words()));
        }
        Point beyond = downwards ? corner.plus(width / 2, height + 12) : corner.plus(width + 16, height / 2);
        node.ending()
                .ifPresent(ending -> canvas.text(
                        beyond,
                        downwards ? "middle" : "start",
                        new Font(12, true, Palette.RED),
                        canvas.say(ending.label())));
    }

    private void board(TreeNode node, Point centre) {
        Position position = node.position();
        double pitch = Math.min(26, Math.min((double) BOARD / position.rows(), (BOARD + 26.0) / position.columns()));
        Point corner = centre.plus(-pitch * position.columns() / 2, -pitch * position.rows() / 2);
        BoardFigure board =
                new BoardFigure(canvas, BoardView.of(position, LARGEST_BOARD, LARGEST_BOARD), corner, pitch);
        board.tiles();
        board.players();
    }
}
