package foothold.platforms.search;

import foothold.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Plays out a random board along a line that a real search might follow, steered by the present {@link Weights}. */
final class Lines {
    final Layout layout;

    private final Random random;
    private final Node start;

    /** Draws a board of 40 to 130 platforms: full or with gaps, square or thin, and now and then very long. */
    Lines(Random random) {
        this.random = random;
        double gaps = random.nextInt(3) == 0 ? 0 : 0.35 * random.nextDouble() * random.nextDouble();
        int cells = (int) ((40 + random.nextInt(90)) / (1 - gaps) / (1 - gaps));
        boolean thin = random.nextInt(3) == 0;
        int rows = thin ? 2 + random.nextInt(5) : (int) Math.round(Math.sqrt(cells) * random.nextDouble(0.7, 1));
        boolean veryLong = rows <= 4 && random.nextInt(3) == 0;
        int columns = (cells + (veryLong ? random.nextInt(250) : 0)) / rows;
        int[][] board = new int[rows][columns];
        Arrays.stream(board).forEach(row -> Arrays.fill(row, 1));
        layout = new Layout(board);
        double chance = rows <= 3 ? gaps / 4 : gaps;
        Arrays.stream(board).forEach(row -> Arrays.setAll(row, column -> random.nextDouble() < chance ? 0 : 1));

        int mover = layout.cell(new Cell(0, 0));
        int other = layout.cell(new Cell(rows - 1, columns - 1));
        if (random.nextInt(veryLong ? 2 : 8) > 0) {
            boolean central = random.nextInt(4) > 0;
            do {
                mover = layout.cell(new Cell(place(rows, central), place(columns, central)));
                other = layout.cell(new Cell(place(rows, central), place(columns, central)));
            } while (mover == other);
        }
        start = new Node(layout);
        start.setTo(layout.platforms(board), mover, other, Score.ANY_WIN);
        start.open.remove(mover);
        start.open.remove(other);
    }

    private int place(int size, boolean central) {
        int margin = central ? size / 4 : 0;
        return random.nextInt(margin, size - margin);
    }

    /** Returns the unsolved moves at each step. Most lines turn from who wins to how soon within a few moves. */
    List<List<Node>> play(Appraiser appraiser) {
        List<List<Node>> line = new ArrayList<>();
        int turnAt = random.nextInt(3) == 0 ? -1 : random.nextInt(12);
        double care = random.nextDouble(0.5, 3);
        Node node = start;
        appraiser.appraise(node);
        while (!node.isSolved()) {
            node = line.size() == turnAt ? closeQuestion(node, appraiser) : node;
            List<Node> moves = unsolvedMoves(node, appraiser);
            if (moves.isEmpty()) {
                break;
            }
            line.add(moves);
            // A prover looks for a cheap move, and most of its work then goes into the dearest reply.
            boolean proves = node.proof < node.disproof;
            node = draw(
                    moves,
                    move -> care
                            * (proves ? -1.5 * Math.log(move.workToSucceed()) : 0.6 * Math.log(move.workToFail())));
        }
        return line;
    }

    /** Returns the same position, asking the likely winner for a win about as quick as it can manage. */
    private Node closeQuestion(Node node, Appraiser appraiser) {
        boolean moverWins = node.proof < node.disproof;
        List<Node> questions = new ArrayList<>(List.of(node));
        for (int length = node.open.count() | 1; length > 3; length -= 2) {
            Node question = new Node(layout);
            question.setTo(
                    node.open, node.mover, node.other, moverWins ? Score.win(length) : Score.loss(length - 1) + 1);
            appraiser.appraise(question);
            if (!question.isSolved()) {
                questions.add(question);
            }
        }
        double aim = (moverWins ? 1 : -1) * random.nextGaussian(1, 2);
        return draw(questions, question -> -3 * Math.abs(Math.log(question.proof / question.disproof) - aim));
    }

    private List<Node> unsolvedMoves(Node node, Appraiser appraiser) {
        List<Node> moves = new ArrayList<>();
        for (int sides = node.open.sides(node.mover); sides != 0; sides &= sides - 1) {
            Node move = new Node(layout);
            move.setTo(node.open, node.mover, node.other, node.target);
            move.play(layout.step(node.mover, sides));
            appraiser.appraise(move);
            if (!move.isSolved()) {
                moves.add(move);
            }
        }
        return moves;
    }

    /** Draws each node with a chance in proportion to e to the power of its merit, by adding Gumbel noise. */
    private Node draw(List<Node> nodes, ToDoubleFunction<Node> merit) {
        List<Double> draws = nodes.stream()
                .map(node -> merit.applyAsDouble(node) - Math.log(random.nextExponential()))
                .toList();
        return nodes.get(draws.indexOf(Collections.max(draws, Comparator.naturalOrder())));
    }
}
