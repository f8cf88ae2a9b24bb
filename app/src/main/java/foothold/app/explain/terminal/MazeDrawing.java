package foothold.app.explain.terminal;

import static foothold.app.explain.terminal.Screen.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.explain.layout.Bands;
import foothold.app.explain.layout.MazeView;
import foothold.app.explain.layout.MazeView.Size;
import foothold.app.explain.maze.Leg;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.Part;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.maze.Run;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A maze and a walk as lines of ASCII: with arrows between the cells if there is room, and in them if not. */
public final class MazeDrawing {
    private static final int ROOMY_ROWS = 12;
    private static final int UNFOLDED_ROWS = 8;
    private static final int MAX_ROWS = 50;
    private static final int SHRUNK_ROWS = 20;
    private static final int FULL_ROWS = 1000;
    private static final int PITCH = 4;

    private final MazeView view;
    private final Cell end;
    private final int width;
    private final boolean roomy;
    private final Map<Cell, Set<Direction>> exits = new HashMap<>();

    private MazeDrawing(Maze maze, Supplier<Stream<Leg>> legs, Cell end, int width, boolean full) {
        int room = Math.max(PITCH, width - Integer.toString(maze.rows()).length() - 2);
        Size largest = new Size(full ? FULL_ROWS : MAX_ROWS, room);
        Size unfolded = full ? largest : new Size(UNFOLDED_ROWS, room / PITCH);
        MazeView fitted = MazeView.of(maze, legs, unfolded, largest);
        boolean shrunk = !fitted.folded() && !fitted.isExact();
        this.view = shrunk && !full ? MazeView.of(maze, legs, unfolded, new Size(SHRUNK_ROWS, room)) : fitted;
        this.end = end;
        this.width = width;
        this.roomy = view.columns().size() * PITCH - (PITCH - 1) <= room
                && (view.folded() || view.isExact())
                && (full || view.rows().size() <= ROOMY_ROWS);
        for (MazeView.Step step : view.steps()) {
            exits.computeIfAbsent(step.from(), place -> EnumSet.noneOf(Direction.class))
                    .add(step.move());
        }
    }

    /** Draws the first walk, or the bare maze if it has none. {@code full} shows as much of the grid as can be. */
    public static MazeDrawing of(MazeExplanation explanation, int width, boolean full) {
        Maze maze = explanation.maze();
        return new MazeDrawing(maze, explanation::legs, maze.exit(), width, full);
    }

    /**
     * Draws any text as a walk, within {@code width} columns. It is followed up to the first character that is no legal
     * move, and the cell where it stops is marked unless that is the exit.
     */
    public static MazeDrawing of(Maze maze, CharSequence letters, int width) {
        List<Leg> legs = new ArrayList<>();
        Cell here = maze.start();
        int made = 0;
        while (made < letters.length()) {
            char letter = letters.charAt(made);
            Optional<Direction> move = Direction.ofLetter(letter);
            Cell from = here;
            int before = made;
            while (made < letters.length()
                    && letters.charAt(made) == letter
                    && move.isPresent()
                    && maze.isFree(here.step(move.get()))) {
                here = here.step(move.get());
                made++;
            }
            if (made == before) {
                break;
            }
            legs.add(new Leg(Part.Kind.LEAD_IN, before, from, new Run(String.valueOf(letter), made - before)));
        }
        return new MazeDrawing(maze, legs::stream, legs.isEmpty() ? maze.exit() : here, width, false);
    }

    public List<String> lines() {
        return roomy ? roomyLines() : denseLines();
    }

    /** Returns what the marks mean, and how the picture differs from the grid if it does. */
    public Message legend() {
        Maze maze = view.maze();
        boolean together = view.placeOf(maze.start()).equals(view.placeOf(maze.exit()));
        List<Message> marks = new ArrayList<>(List.of(MESSAGES.message(together ? "legend.loop" : "legend.ends")));
        if (maze.hasWalls()) {
            marks.add(MESSAGES.message(view.isExact() ? "legend.wall" : "legend.walls"));
        }
        String drawn = String.join("", lines());
        for (String mark : List.of("o", "|", "+", "*", "~")) {
            if (drawn.contains(mark)) {
                marks.add(MESSAGES.message("legend." + mark));
            }
        }
        Message legend = Words.joined(", ", marks);
        return view.note()
                .filter(note -> !view.folded())
                .map(note -> Words.joined(". ", List.of(legend, note)))
                .orElse(legend);
    }

    private List<String> roomyLines() {
        List<String> numbers = labels(view.columns());
        int[] pitches = numbers.stream()
                .mapToInt(label -> Math.max(PITCH, label.length() + 1))
                .toArray();
        boolean numbered = header(numbers, pitches).length() <= width;
        int[] used =
                numbered ? pitches : IntStream.of(pitches).map(wide -> PITCH).toArray();
        List<String> lines = new ArrayList<>(numbered ? List.of(header(numbers, pitches)) : List.of());
        List<String> rowNumbers = labels(view.rows());
        for (int row = 0; row < rowNumbers.size(); row++) {
            StringBuilder cells = new StringBuilder(margin(rowNumbers.get(row)));
            StringBuilder below = new StringBuilder(margin(""));
            for (int column = 0; column < used.length; column++) {
                Cell place = new Cell(row, column);
                cells.append(mark(place)).append(across(place, used[column] - 1));
                below.append(Screen.padded(down(place), used[column]));
            }
            lines.add(cells.toString().stripTrailing());
            lines.add(below.toString().stripTrailing());
        }
        return lines.subList(0, lines.size() - 1);
    }

    private String header(List<String> numbers, int[] pitches) {
        StringBuilder header = new StringBuilder(margin(""));
        for (int column = 0; column < pitches.length; column++) {
            header.append(Screen.padded(numbers.get(column), pitches[column]));
        }
        return header.toString().stripTrailing();
    }

    private List<String> denseLines() {
        int columns = view.columns().size();
        String gap = margin("").length() + 2 * columns - 1 <= width ? " " : "";
        List<String> lines = new ArrayList<>();
        for (String number : labels(view.rows())) {
            StringBuilder line = new StringBuilder(margin(number));
            for (int column = 0; column < columns; column++) {
                line.append(mark(new Cell(lines.size(), column))).append(gap);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private List<String> labels(Bands bands) {
        return IntStream.range(0, bands.size())
                .mapToObj(band -> view.folded() && bands.span(band) > 1 ? "~" : Integer.toString(bands.first(band)))
                .toList();
    }

    private String margin(String label) {
        return Screen.rightAligned(label, Integer.toString(view.rows().last()).length()) + "  ";
    }

    private String mark(Cell place) {
        Maze maze = view.maze();
        if (!end.equals(maze.exit()) && place.equals(view.placeOf(end))) {
            return "*";
        }
        if (place.equals(view.placeOf(maze.start()))) {
            return "S";
        }
        if (place.equals(view.placeOf(maze.exit()))) {
            return "E";
        }
        Set<Direction> moves = exits.getOrDefault(place, Set.of());
        if (!roomy && !moves.isEmpty()) {
            return moves.size() > 1 ? "+" : arrow(moves.iterator().next());
        }
        if (view.isFold(place)) {
            return roomy && moves.isEmpty() ? " " : "~"; // the numbers around a roomy grid already mark its folds
        }
        return !moves.isEmpty() ? "o" : view.wallShare(place) > 0.5 ? "#" : ".";
    }

    private static String arrow(Direction move) {
        return switch (move) {
            case DOWN -> "v";
            case LEFT -> "<";
            case RIGHT -> ">";
            case UP -> "^";
        };
    }

    private String across(Cell place, int length) {
        boolean right = leaves(place, Direction.RIGHT);
        boolean left = leaves(place.step(Direction.RIGHT), Direction.LEFT);
        return right || left ? (left ? "<" : "-") + "-".repeat(length - 2) + (right ? ">" : "-") : " ".repeat(length);
    }

    private String down(Cell place) {
        boolean down = leaves(place, Direction.DOWN);
        boolean up = leaves(place.step(Direction.DOWN), Direction.UP);
        return down && up ? "|" : down ? "v" : up ? "^" : "";
    }

    private boolean leaves(Cell place, Direction move) {
        return exits.getOrDefault(place, Set.of()).contains(move);
    }
}
