package foothold.app.explain.maze;

import static foothold.app.explain.maze.MazeExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.ExitDistances;
import foothold.maze.Maze;
import java.util.List;

/**
 * A turning point: the walk's first move, or a move whose letter differs from the one before.
 *
 * @param number the move's place in the walk, from 1
 * @param cell where the move starts
 * @param refused each letter that comes before the move's own, and why it was not taken
 */
public record Turn(long number, Cell cell, Direction move, List<Refusal> refused) {
    /** Why a letter is not taken. */
    public enum Cause {
        OFF_GRID,
        WALL,
        TOO_FAR
    }

    /**
     * An earlier letter that was not taken.
     *
     * @param distance from the cell that it leads to, to the exit; 0 unless the cause is {@link Cause#TOO_FAR}
     * @param movesLeft the moves that would be left after it
     */
    public record Refusal(Direction move, Cause cause, int distance, long movesLeft) {
        /** Returns words such as "d: off the grid". */
        public Message words() {
            return MESSAGES.message("refused." + cause, move.letter(), distance, movesLeft);
        }
    }

    static Turn of(Maze maze, ExitDistances distances, Leg leg, int offset) {
        long number = leg.movesBefore() + offset + 1;
        Cell cell = leg.after(offset);
        Direction move = offset == 0 ? leg.move() : leg.move().opposite();
        List<Refusal> refused = Direction.ALL.stream()
                .takeWhile(earlier -> earlier != move)
                .map(earlier -> {
                    Cell next = cell.step(earlier);
                    Cause cause = maze.isFree(next) ? Cause.TOO_FAR : maze.contains(next) ? Cause.WALL : Cause.OFF_GRID;
                    return new Refusal(earlier, cause, distances.from(next).orElse(0), maze.steps() - number);
                })
                .toList();
        return new Turn(number, cell, move, refused);
    }

    /** Returns why no earlier letter was taken. */
    public Message words() {
        return refused.isEmpty()
                ? MESSAGES.message("refused.none")
                : Words.joined("; ", refused.stream().map(Refusal::words).toList());
    }
}
