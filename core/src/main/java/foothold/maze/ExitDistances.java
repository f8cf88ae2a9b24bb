package foothold.maze;

import foothold.grid.Cell;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;

/**
 * The fewest moves from each cell of a maze to its exit. On an open grid that is arithmetic. Among walls it takes one
 * breadth-first search, and four bytes a cell.
 */
public final class ExitDistances {
    private static final int UNSEEN = 0;
    private static final int WALL = -1;

    private final Maze maze;

    /** Row by row, each cell's distance plus one, or UNSEEN, or WALL. Empty for an open grid. */
    private final int[] marks;

    private ExitDistances(Maze maze, int[] marks) {
        this.maze = maze;
        this.marks = marks;
    }

    /** Measures {@code maze}. */
    public static ExitDistances of(Maze maze) {
        return new ExitDistances(maze, maze.hasWalls() ? searchFromExit(maze) : new int[0]);
    }

    /** Returns the distance, or nothing if {@code cell} is off the grid, a wall, or cut off from the exit. */
    public OptionalInt from(Cell cell) {
        if (!maze.contains(cell)) {
            return OptionalInt.empty();
        }
        if (marks.length == 0) {
            Cell exit = maze.exit();
            return OptionalInt.of(Math.abs(cell.row() - exit.row()) + Math.abs(cell.column() - exit.column()));
        }
        int mark = marks[index(maze, cell)];
        return mark > 0 ? OptionalInt.of(mark - 1) : OptionalInt.empty();
    }

    private static int index(Maze maze, Cell cell) {
        return (cell.row() - 1) * maze.columns() + cell.column() - 1;
    }

    private static int[] searchFromExit(Maze maze) {
        int columns = maze.columns();
        int[] marks = new int[maze.rows() * columns];
        BitSet walls = maze.walls();
        for (int wall = walls.nextSetBit(0); wall >= 0; wall = walls.nextSetBit(wall + 1)) {
            marks[wall] = WALL;
        }
        // Only two rings of the search are kept, since a queue of every cell would double the memory.
        int[] ring = {index(maze, maze.exit())};
        int[] next = new int[0];
        marks[ring[0]] = 1;
        for (int size = 1, mark = 2; size > 0; mark++) {
            if (next.length < 4 * size) {
                next = Arrays.copyOf(next, 8 * size);
            }
            int found = 0;
            for (int i = 0; i < size; i++) {
                int cell = ring[i];
                int column = cell % columns;
                found = cell >= columns ? reach(marks, cell - columns, mark, next, found) : found;
                found = column > 0 ? reach(marks, cell - 1, mark, next, found) : found;
                found = column + 1 < columns ? reach(marks, cell + 1, mark, next, found) : found;
                found = cell + columns < marks.length ? reach(marks, cell + columns, mark, next, found) : found;
            }
            int[] spare = ring;
            ring = next;
            next = spare;
            size = found;
        }
        return marks;
    }

    private static int reach(int[] marks, int cell, int mark, int[] ring, int size) {
        if (marks[cell] != UNSEEN) {
            return size;
        }
        marks[cell] = mark;
        ring[size] = cell;
        return size + 1;
    }
}
