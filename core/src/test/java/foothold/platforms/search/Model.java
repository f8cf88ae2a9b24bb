package foothold.platforms.search;

import foothold.platforms.Boards;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A position with its value by unpruned minimax, to hold a cut-off's bounds against. */
record Model(Position position, Layout layout, int score) {
    static Model of(Position position) {
        int length = PlatformSolver.textbook().solve(position).orElseThrow().length();
        return new Model(position, new Layout(position.board()), Score.of(length));
    }

    /** Returns a position in which both players have an open neighbour, as the search's nodes do. */
    static Model random(Random random, int rows, int columns, double gaps) {
        while (true) {
            Position position = Boards.random(random, rows, columns, gaps);
            if (isNode(position)) {
                return of(position);
            }
        }
    }

    static boolean isNode(Position position) {
        Node node = new Model(position, new Layout(position.board()), 0).node(Score.ANY_WIN);
        return node.mover != node.other && node.open.sides(node.mover) != 0 && node.open.sides(node.other) != 0;
    }

    Node node(int target) {
        Node node = new Node(layout);
        node.setTo(
                layout.platforms(position.board()),
                layout.cell(position.cellOf(Player.A)),
                layout.cell(position.cellOf(Player.B)),
                target);
        node.open.remove(node.mover);
        node.open.remove(node.other);
        node.forgetBounds();
        return node;
    }

    /** Returns the questions that are closest to the value on each side, and who wins. */
    List<Integer> targets() {
        return IntStream.of(score - 2, score, score + 1, score + 3, Score.ANY_WIN)
                .filter(target -> target > Score.loss(2) && target <= Score.win(3))
                .boxed()
                .toList();
    }

    boolean fits(Node node) {
        return node.lower <= score && score <= node.upper;
    }

    Race race() {
        return new Race(new LongestPath(layout, EnumSet.allOf(CutOff.class), 1 << 12, counter()));
    }

    static NodeCounter counter() {
        return new NodeCounter(NodeBudget.UNLIMITED);
    }
}
