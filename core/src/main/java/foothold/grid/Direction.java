package foothold.grid;

import java.util.List;
import java.util.Optional;

/** One move on a grid. The order d, l, r, u is the dictionary order of walks, and breaks ties between moves. */
public enum Direction {
    /** The move {@code d}, to the next row. */
    DOWN('d', 1, 0),
    /** The move {@code l}, to the previous column. */
    LEFT('l', 0, -1),
    /** The move {@code r}, to the next column. */
    RIGHT('r', 0, 1),
    /** The move {@code u}, to the previous row. */
    UP('u', -1, 0);

    /** The four directions in dictionary order. */
    public static final List<Direction> ALL = List.of(values());

    private final char letter;
    private final int rowStep;
    private final int columnStep;

    Direction(char letter, int rowStep, int columnStep) {
        this.letter = letter;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Returns the direction written as {@code letter}, or nothing unless that is d, l, r or u. */
    public static Optional<Direction> ofLetter(char letter) {
        for (Direction direction : ALL) {
            if (direction.letter == letter) {
                return Optional.of(direction);
            }
        }
        return Optional.empty();
    }

    /** Returns d, l, r or u. */
    public char letter() {
        return letter;
    }

    /** Returns the change of row: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns the change of column: -1, 0 or 1. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns the direction that undoes this one. */
    public Direction opposite() {
        return switch (this) {
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case UP -> DOWN;
        };
    }
}
