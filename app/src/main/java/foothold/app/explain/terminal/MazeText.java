package foothold.app.explain.terminal;

import static foothold.app.explain.terminal.Screen.INDENT;
import static foothold.app.explain.terminal.Screen.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.Part;
import foothold.app.explain.maze.Turn;
import foothold.app.explain.terminal.Screen.Ink;
import foothold.app.explain.terminal.Screen.Row;
import foothold.app.text.Columns;
import java.util.ArrayList;
import java.util.List;

/** A maze's explanation on a screen. */
public final class MazeText {
    private static final int TURNS = 20;
    private static final int FULL_TURNS = 100_000;
    private static final int WIDEST_REASONS = 48;

    private MazeText() {}

    /** Prints the answer, the grid, the parts and the turning points. */
    public static void print(MazeExplanation maze, Screen screen) {
        screen.title(maze.headline());
        maze.notation().ifPresent(screen::paragraph);
        screen.paragraph(Words.joined(" ", List.of(maze.task(), maze.reason())));
        screen.blank();
        MazeDrawing drawing = MazeDrawing.of(maze, screen.width() - INDENT.length(), screen.isFull());
        screen.drawing(drawing.lines());
        screen.blank();
        screen.paragraph(MESSAGES.message("legend", drawing.legend()));
        if (maze.turnCount() > 0) {
            parts(maze.parts(), screen);
            turns(maze, screen);
        }
    }

    private static void parts(List<Part> parts, Screen screen) {
        screen.blank();
        for (Part part : parts) {
            String label = screen.say(part.kind().label());
            if (part.length() == 0) {
                screen.write(Ink.PLAIN, "", INDENT, label + ": " + screen.say(part.words()));
            } else {
                screen.write(Ink.BOLD, "", INDENT, label + ": " + part.letters());
                screen.write(Ink.PLAIN, INDENT, INDENT, screen.say(part.words()));
            }
        }
    }

    private static void turns(MazeExplanation maze, Screen screen) {
        screen.heading("turns");
        List<Turn> turns =
                maze.turns().limit(screen.isFull() ? FULL_TURNS : TURNS).toList();
        List<Row> rows = new ArrayList<>(List.of(screen.header("turns.header")));
        turns.forEach(turn -> rows.addAll(rows(turn, screen)));
        screen.table(rows);
        if (turns.size() < maze.turnCount()) {
            screen.paragraph(
                    MESSAGES.message(screen.isFull() ? "turns.limit" : "turns.more", turns.size(), maze.turnCount()));
        }
    }

    /** Returns a turn's row, and a row for each further refusal if they are too long to share one. */
    private static List<Row> rows(Turn turn, Screen screen) {
        String together = screen.say(turn.words());
        List<String> reasons = Columns.width(together) <= WIDEST_REASONS
                ? List.of(together)
                : turn.refused().stream()
                        .map(refusal -> screen.say(refusal.words()))
                        .toList();
        String number = screen.say("number", turn.number());
        String letter = String.valueOf(turn.move().letter());
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(Ink.PLAIN, List.of(number, Words.mazeCell(turn.cell()), letter, reasons.get(0))));
        reasons.stream().skip(1).forEach(reason -> rows.add(new Row(Ink.PLAIN, List.of("", "", "", reason))));
        return rows;
    }
}
