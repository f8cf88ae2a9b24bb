package foothold.app.cases;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.grid.Cell;
import foothold.maze.Maze;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a case in forms that {@link CaseReader} reads back. */
public final class CaseWriter {
    private CaseWriter() {}

    /**
     * Returns the arguments of {@code solution} by name and in order, each written as the judge shows it, which is
     * JSON too. A maze with walls has {@code grid} in place of {@code n} and {@code m}.
     */
    public static Map<String, String> arguments(Case value) {
        return value.match(CaseWriter::arguments, CaseWriter::arguments);
    }

    private static Map<String, String> arguments(Position position) {
        Map<String, String> arguments = new LinkedHashMap<>();
        arguments.put("board", Arrays.deepToString(position.board()));
        arguments.put("aloc", pair(position.cellOf(Player.A)));
        arguments.put("bloc", pair(position.cellOf(Player.B)));
        return arguments;
    }

    private static Map<String, String> arguments(Maze maze) {
        Map<String, String> arguments = new LinkedHashMap<>();
        if (maze.hasWalls()) {
            arguments.put("grid", gridRows(maze).stream().collect(Collectors.joining("\", \"", "[\"", "\"]")));
        } else {
            arguments.put("n", Integer.toString(maze.rows()));
            arguments.put("m", Integer.toString(maze.columns()));
        }
        arguments.put("x", Integer.toString(maze.start().row()));
        arguments.put("y", Integer.toString(maze.start().column()));
        arguments.put("r", Integer.toString(maze.exit().row()));
        arguments.put("c", Integer.toString(maze.exit().column()));
        arguments.put("k", Long.toString(maze.steps()));
        return arguments;
    }

    /** Returns the case as the judge's console shows an input, such as {@code 3, 4, 2, 3, 3, 1, 5}. */
    public static String judgeForm(Case value) {
        return String.join(", ", arguments(value).values());
    }

    /** Returns a board, or a maze without walls, as numbers parted by spaces and line feeds, with none at the end. */
    public static String plainForm(Case value) {
        return value.match(
                position -> position.rows() + " " + position.columns() + "\n"
                        + judgeForm(value).replace("], ", "\n").replaceAll("[\\[\\],]", ""),
                maze -> String.join(" ", arguments(maze).values()));
    }

    /** Writes the canonical fields into the JSON object that {@code json} has open. */
    public static void writeFields(Case value, JsonGenerator json) throws IOException {
        for (Map.Entry<String, String> argument : arguments(value).entrySet()) {
            json.writeFieldName(argument.getKey());
            json.writeRawValue(argument.getValue().replace(" ", ""));
        }
    }

    /** Returns each row as {@code .} for a free cell and {@code #} for a wall. The maze must be small enough to draw. */
    public static List<String> gridRows(Maze maze) {
        List<String> rows = new ArrayList<>();
        for (int row = 1; row <= maze.rows(); row++) {
            StringBuilder marks = new StringBuilder();
            for (int column = 1; column <= maze.columns(); column++) {
                marks.append(maze.isFree(new Cell(row, column)) ? '.' : '#');
            }
            rows.add(marks.toString());
        }
        return rows;
    }

    private static String pair(Cell cell) {
        return "[" + cell.row() + ", " + cell.column() + "]";
    }
}
