package foothold.app.explain.maze;

import static foothold.app.explain.maze.MazeExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.maze.Run;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One of a first walk's three parts. Any of them may have no moves.
 *
 * @param movesBefore the moves made before it
 * @param length its own moves
 * @param runs its letters; among walls there may be millions of runs
 * @param asRuns whether the walk is so long that its letters are given as runs
 */
public record Part(Kind kind, long movesBefore, long length, Cell from, Cell to, List<Run> runs, boolean asRuns) {
    private static final int MOST_RUNS = 12;

    /** The parts, in the order that they are walked. */
    public enum Kind {
        /** With moves to spare, the first letter that stays on free cells. */
        LEAD_IN,
        /** There and back between two cells, until no move is to spare. */
        PAIR,
        /** With none to spare, the first letter that gets closer. */
        WAY_OUT;

        public Message label() {
            return MESSAGES.message("part." + name());
        }
    }

    /** Returns the letters in one short line: in full, or as runs, without the middle if there are many. */
    public String letters() {
        return abridge(runs, asRuns);
    }

    static String abridge(List<Run> runs, boolean asRuns) {
        if (!asRuns) {
            return runs.stream()
                    .map(run -> run.letters().repeat((int) run.times()))
                    .collect(Collectors.joining());
        }
        int size = runs.size();
        return size <= MOST_RUNS
                ? compact(runs)
                : compact(runs.subList(0, MOST_RUNS / 2)) + " ... " + compact(runs.subList(size - MOST_RUNS / 2, size));
    }

    private static String compact(List<Run> runs) {
        return runs.stream()
                .map(run -> run.letters().length() > 1
                        ? "(" + run.letters() + ")" + run.times()
                        : run.letters() + (run.times() > 1 ? Long.toString(run.times()) : ""))
                .collect(Collectors.joining(" "));
    }

    /** Returns what this part does and why, or why it is empty. */
    public Message words() {
        if (length == 0) {
            return MESSAGES.message("part.none." + kind);
        }
        Leg first = new Leg(kind, movesBefore, from, runs.get(0));
        return MESSAGES.message(
                "part.words." + kind,
                MazeExplanation.count(length),
                Words.mazeCell(from),
                Words.mazeCell(kind == Kind.PAIR ? first.far() : to),
                first.run().times());
    }
}
