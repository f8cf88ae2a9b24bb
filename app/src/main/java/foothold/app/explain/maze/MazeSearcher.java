package foothold.app.explain.maze;

import foothold.app.explain.maze.MazeSearch.Event;
import foothold.app.explain.maze.MazeSearch.Fate;
import foothold.app.explain.maze.MazeSearch.Method;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.ExitDistances;
import foothold.maze.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Runs one {@link MazeSearch}. Its time and memory are bounded by the node budget. */
final class MazeSearcher {
    private static final Optional<String> IMPOSSIBLE = Optional.of("impossible");
    private static final Optional<String> STOPPED = Optional.empty();

    private final Maze maze;
    private final Method method;
    private final int nodeBudget;
    private final int traceLimit;
    private final @Nullable ExitDistances distances; // only the cuts need them
    private final List<Event> trace = new ArrayList<>();
    private int nodes;

    MazeSearcher(Maze maze, Method method, int nodeBudget, int traceLimit) {
        this.maze = maze;
        this.method = method;
        this.nodeBudget = nodeBudget;
        this.traceLimit = traceLimit;
        this.distances = method == Method.DISTANCE_CUT || method == Method.BOTH_CUTS ? ExitDistances.of(maze) : null;
    }

    MazeSearch run() {
        Optional<String> answer = switch (visit(maze.start(), 0)) {
            case FOUND -> Optional.of("");
            case VISITED -> method == Method.BREADTH_FIRST ? breadthFirst() : depthFirst();
            default -> IMPOSSIBLE;
        };
        boolean walledOff = distances != null && distances.from(maze.start()).isEmpty();
        return new MazeSearch(method, answer, nodes, walledOff, List.copyOf(trace));
    }

    private Optional<String> depthFirst() {
        StringBuilder walk = new StringBuilder();
        Cell here = maze.start();
        int tried = 0; // letters tried from here
        while (tried < 4 || !walk.isEmpty()) {
            if (tried == 4) {
                Direction last =
                        Direction.ofLetter(walk.charAt(walk.length() - 1)).orElseThrow();
                walk.setLength(walk.length() - 1);
                here = here.step(last.opposite());
                tried = Direction.ALL.indexOf(last) + 1;
                continue;
            }
            Direction move = Direction.ALL.get(tried++);
            Cell next = here.step(move);
            if (!maze.isFree(next)) {
                continue;
            }
            if (nodes >= nodeBudget) {
                return STOPPED;
            }
            Fate fate = visit(next, walk.length() + 1);
            if (fate == Fate.FOUND) {
                return Optional.of(walk.append(move.letter()).toString());
            }
            if (fate == Fate.VISITED) {
                walk.append(move.letter());
                here = next;
                tried = 0;
            }
        }
        return IMPOSSIBLE;
    }

    private Optional<String> breadthFirst() {
        Prefixes queue = new Prefixes();
        queue.add(maze.start(), 0);
        int depth = 0;
        for (int head = 0, levelEnd = 1; head < queue.size; head++) {
            if (head == levelEnd) {
                depth++;
                levelEnd = queue.size;
            }
            for (Direction move : Direction.ALL) {
                Cell next = queue.cell(head).step(move);
                if (!maze.isFree(next)) {
                    continue;
                }
                if (nodes >= nodeBudget) {
                    return STOPPED;
                }
                Fate fate = visit(next, depth + 1);
                if (fate == Fate.FOUND) {
                    return Optional.of(queue.letters(head) + move.letter());
                }
                if (fate == Fate.VISITED) {
                    queue.add(next, head);
                }
            }
        }
        return IMPOSSIBLE;
    }

    private Fate visit(Cell cell, int depth) {
        Fate fate = fateOf(cell, maze.steps() - depth);
        if (nodes++ < traceLimit) {
            trace.add(new Event(cell, depth, fate));
        }
        return fate;
    }

    private Fate fateOf(Cell cell, long movesLeft) {
        if (distances != null) {
            OptionalInt distance = distances.from(cell);
            if (distance.isEmpty() || distance.getAsInt() > movesLeft) {
                return Fate.TOO_FAR;
            }
            if (method == Method.BOTH_CUTS && (movesLeft - distance.getAsInt()) % 2 == 1) {
                return Fate.ODD_SPARE_MOVES;
            }
        }
        return movesLeft > 0 ? Fate.VISITED : cell.equals(maze.exit()) ? Fate.FOUND : Fate.OUT_OF_MOVES;
    }

    /** Every prefix so far, in the order found. Each is three numbers: its row, its column and its parent. */
    private static final class Prefixes {
        private int[] fields = new int[3 * 64];
        private int size;

        void add(Cell cell, int parent) {
            if (3 * size == fields.length) {
                fields = Arrays.copyOf(fields, 2 * fields.length);
            }
            fields[3 * size] = cell.row();
            fields[3 * size + 1] = cell.column();
            fields[3 * size + 2] = parent;
            size++;
        }

        Cell cell(int prefix) {
            return new Cell(fields[3 * prefix], fields[3 * prefix + 1]);
        }

        String letters(int prefix) {
            StringBuilder backwards = new StringBuilder();
            for (int at = prefix; at > 0; at = fields[3 * at + 2]) {
                for (Direction move : Direction.ALL) {
                    if (cell(fields[3 * at + 2]).step(move).equals(cell(at))) {
                        backwards.append(move.letter());
                    }
                }
            }
            return backwards.reverse().toString();
        }
    }
}
