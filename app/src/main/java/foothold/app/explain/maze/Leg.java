package foothold.app.explain.maze;

import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.Run;
import java.util.stream.Stream;

/**
 * A run of a walk, placed on the grid: a straight line, or a pair that goes there and back.
 *
 * @param part the part of the walk that it is in
 * @param movesBefore the moves made before it
 */
public record Leg(Part.Kind part, long movesBefore, Cell from, Run run) {
    /** Returns the first move. */
    public Direction move() {
        return Direction.ofLetter(run.letters().charAt(0)).orElseThrow();
    }

    public boolean isPair() {
        return run.letters().length() == 2;
    }

    /** Returns the cell reached after the first {@code moves} of this leg's moves. */
    public Cell after(long moves) {
        int cells = (int) (isPair() ? moves % 2 : moves);
        Direction move = move();
        return new Cell(from.row() + cells * move.rowStep(), from.column() + cells * move.columnStep());
    }

    public Cell to() {
        return after(run.length());
    }

    /** Returns the cell farthest from {@link #from}: a line's end, or a pair's other cell. */
    public Cell far() {
        return isPair() ? after(1) : to();
    }

    /** Returns how many moves into this leg the letter changes. A pair turns the same way each time, so once does. */
    Stream<Integer> turnOffsets() {
        return isPair() ? Stream.of(0, 1) : Stream.of(0);
    }
}
