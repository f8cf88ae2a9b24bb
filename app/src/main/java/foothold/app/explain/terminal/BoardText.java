package foothold.app.explain.terminal;

import static foothold.app.explain.terminal.Screen.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.explain.layout.BoardView;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A board as lines of ASCII. */
public final class BoardText {
    private static final int MAX_ROWS = 32;

    private BoardText() {}

    /** Draws {@code position} within {@code width} columns. A longer side is folded away from the players. */
    public static List<String> draw(Position position, int width) {
        BoardView view = view(position, width);
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < view.rows().size(); row++) {
            StringJoiner line = new StringJoiner(2 * view.columns().size() - 1 <= width ? " " : "");
            for (int column = 0; column < view.columns().size(); column++) {
                line.add(view.isFold(row, column) ? "~" : mark(position, view.cell(row, column)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** Returns what the marks mean in drawings of {@code positions}. */
    public static Message legend(List<Position> positions, int width) {
        List<Message> marks = new ArrayList<>(List.of(MESSAGES.message("legend.board")));
        if (positions.stream().anyMatch(position -> position.cellOf(Player.A).equals(position.cellOf(Player.B)))) {
            marks.add(MESSAGES.message("legend.shared"));
        }
        if (positions.stream().anyMatch(position -> !position.hasPlatform(position.cellOf(position.mover())))) {
            marks.add(MESSAGES.message("legend.fallen"));
        }
        if (positions.stream().anyMatch(position -> view(position, width).isFolded())) {
            marks.add(MESSAGES.message("legend.~"));
        }
        return Words.joined(", ", marks);
    }

    private static BoardView view(Position position, int width) {
        return BoardView.of(position, MAX_ROWS, width);
    }

    private static String mark(Position position, Cell cell) {
        boolean a = cell.equals(position.cellOf(Player.A));
        boolean b = cell.equals(position.cellOf(Player.B));
        if (!position.hasPlatform(cell)) {
            return a || b ? "x" : "#";
        }
        return a && b ? "@" : a ? "A" : b ? "B" : ".";
    }
}
