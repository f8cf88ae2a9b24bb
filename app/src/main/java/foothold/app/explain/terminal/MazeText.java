package foothold.app.explain.terminal;

import static foothold.app.explain.terminal.Screen.INDENT;
import static foothold.app.explain.terminal.Screen.MESSAGES;

import foothold.app.explain.MazeExplanation;
import foothold.app.explain.Part;
import foothold.app.explain.Turn;
import foothold.app.explain.Words;
import foothold.app.explain.terminal.Screen.Ink;
import foothold.app.explain.terminal.Screen.Row;
import java.util.ArrayList;
import java.util.List;

/** A maze's explanation on a screen. */
public final class MazeText {
    private static final int TURNS = 20;
    private static final int FULL_TURNS = 100_000;

    private MazeText() {}

    /** Prints the answer, the grid, the parts and the turning points. {@code full} lifts the limits of one screen. */
    public static void print(MazeExplanation maze, Screen screen, boolean full) {
        screen.title(maze.headline());
        screen.paragraph(Words.joined(" ", List.of(maze.task(), maze.reason())));
        screen.blank();
        MazeDrawing drawing = MazeDrawing.of(maze, screen.width() - INDENT.length(), full);
        screen.drawing(drawing.lines());
        screen.blank();
        screen.paragraph(MESSAGES.message("legend", drawing.legend()));
        if (maze.turnCount() > 0) {
            parts(maze.parts(), screen);
            turns(maze, screen, full);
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

    private static void turns(MazeExplanation maze, Screen screen, boolean full) {
        screen.heading("turns");
        List<Turn> turns = maze.turns().limit(full ? FULL_TURNS : TURNS).toList();
        List<Row> rows = new ArrayList<>(List.of(screen.header("turns.header")));
        for (Turn turn : turns) {
            rows.add(new Row(
                    Ink.PLAIN,
                    List.of(
                            screen.say("number", turn.number()),
                            Words.mazeCell(turn.cell()),
                            String.valueOf(turn.move().letter()),
                            screen.say(turn.words()))));
        }
        screen.table(rows);
        if (turns.size() < maze.turnCount()) {
            screen.paragraph(MESSAGES.message(full ? "turns.limit" : "turns.more", turns.size(), maze.turnCount()));
        }
    }
}
