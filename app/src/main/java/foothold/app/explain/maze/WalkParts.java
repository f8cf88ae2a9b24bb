package foothold.app.explain.maze;

import foothold.grid.Cell;
import foothold.maze.ExitDistances;
import foothold.maze.Maze;
import foothold.maze.Run;
import foothold.maze.Walk;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** Splits a first walk into its three parts, at the run where its last spare move is spent. */
final class WalkParts {
    private static final int MOST_LETTERS = 40;

    private final Maze maze;
    private final ExitDistances distances;
    private final List<Run> runs;

    private WalkParts(Maze maze, ExitDistances distances, List<Run> runs) {
        this.maze = maze;
        this.distances = distances;
        this.runs = runs;
    }

    static List<Part> of(Maze maze, ExitDistances distances, Walk walk) {
        return new WalkParts(maze, distances, walk.runs()).split();
    }

    /** Returns whether a walk in {@code maze} has too many letters to read one by one. */
    static boolean isLong(Maze maze) {
        return maze.steps() > MOST_LETTERS;
    }

    private List<Part> split() {
        long made = 0;
        Cell here = maze.start();
        for (int index = 0; index < runs.size(); index++) {
            Leg leg = new Leg(Part.Kind.LEAD_IN, made, here, runs.get(index));
            if (!hasSpare(leg, leg.run().length())) {
                return leg.isPair() ? aroundPair(index, leg) : withinLine(index, leg);
            }
            made += leg.run().length();
            here = leg.to();
        }
        return parts(List.of(), List.of(), List.of(), 0, here);
    }

    private List<Part> aroundPair(int index, Leg pair) {
        List<Run> wayOut = runs.subList(index + 1, runs.size());
        return parts(runs.subList(0, index), List.of(pair.run()), wayOut, pair.movesBefore(), pair.from());
    }

    /** Among walls, a straight line can lead away from the exit and then towards it. */
    private List<Part> withinLine(int index, Leg line) {
        long low = 0;
        long high = line.run().times();
        while (low < high) { // spare moves never grow, so halving finds where they run out
            long middle = (low + high) / 2;
            if (hasSpare(line, middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<Run> leadIn = shortened(runs.subList(0, index + 1), index, low);
        List<Run> wayOut =
                shortened(runs.subList(index, runs.size()), 0, line.run().times() - low);
        return parts(leadIn, List.of(), wayOut, line.movesBefore() + low, line.after(low));
    }

    private boolean hasSpare(Leg leg, long moves) {
        return maze.steps() - leg.movesBefore() - moves
                > distances.from(leg.after(moves)).orElseThrow();
    }

    private List<Part> parts(List<Run> leadIn, List<Run> pair, List<Run> wayOut, long leadInLength, Cell turn) {
        long pairLength = pair.isEmpty() ? 0 : pair.get(0).length();
        boolean asRuns = isLong(maze);
        long spent = leadInLength + pairLength;
        return List.of(
                new Part(Part.Kind.LEAD_IN, 0, leadInLength, maze.start(), turn, leadIn, asRuns),
                new Part(Part.Kind.PAIR, leadInLength, pairLength, turn, turn, pair, asRuns),
                new Part(Part.Kind.WAY_OUT, spent, maze.steps() - spent, turn, maze.exit(), wayOut, asRuns));
    }

    /** Returns a view of {@code runs} whose first or last run, at {@code end}, is made only {@code times} times. */
    private static List<Run> shortened(List<Run> runs, int end, long times) {
        if (times == 0) {
            return end == 0 ? runs.subList(1, runs.size()) : runs.subList(0, end);
        }
        return new AbstractList<>() {
            @Override
            public Run get(int index) {
                Run run = runs.get(Objects.checkIndex(index, size()));
                return index == end ? new Run(run.letters(), times) : run;
            }

            @Override
            public int size() {
                return runs.size();
            }
        };
    }
}
