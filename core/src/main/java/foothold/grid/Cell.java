package foothold.grid;

/**
 * A place on a grid, counted as its problem's statement counts: from 0 on a platform board, and from 1 in a maze.
 *
 * @param row grows downwards
 * @param column grows to the right
 */
public record Cell(int row, int column) {
    /** Returns the neighbouring cell, which may be off the grid. */
    public Cell step(Direction direction) {
        return new Cell(row + direction.rowStep(), column + direction.columnStep());
    }
}
