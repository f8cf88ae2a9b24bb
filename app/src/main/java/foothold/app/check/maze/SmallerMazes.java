package foothold.app.check.maze;

import foothold.app.cases.Case;
import foothold.grid.Cell;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import java.util.LinkedHashSet;
import java.util.Set;

/** The steps by which a maze shrinks. */
final class SmallerMazes {
    private static final int FEW_STEPS = 8;

    private final Set<Case> found = new LinkedHashSet<>();

    private SmallerMazes() {}

    static Set<Case> of(Maze maze) {
        SmallerMazes steps = new SmallerMazes();
        steps.fromMaze(maze);
        return steps.found;
    }

    /** Strides double, so that a large maze takes few steps to shrink. */
    private void fromMaze(Maze maze) {
        for (int k = 1; k <= FEW_STEPS; k++) {
            addMaze(maze.rows(), maze.columns(), maze.start(), maze.exit(), k);
        }
        for (int stride = 1; stride < Math.max(maze.steps(), Math.max(maze.rows(), maze.columns())); stride *= 2) {
            alongOneSide(maze, stride, 0);
            alongOneSide(maze, 0, stride);
        }
    }

    /**
     * Drops a stride of lines or none, moves either end by a stride or not at all, and lowers k by what that may save.
     * Among these is the dropping of any one row or column.
     */
    private void alongOneSide(Maze maze, int down, int across) {
        for (int dropped = 0; dropped <= 1; dropped++) {
            for (int start = -1; start <= 1; start++) {
                for (int exit = -1; exit <= 1; exit++) {
                    for (int saved = 0; saved <= 2; saved++) {
                        addMaze(
                                maze.rows() - dropped * down,
                                maze.columns() - dropped * across,
                                moved(maze.start(), start * down, start * across),
                                moved(maze.exit(), exit * down, exit * across),
                                maze.steps() - (long) saved * (down + across));
                    }
                }
            }
        }
    }

    private static Cell moved(Cell cell, int down, int across) {
        return new Cell(cell.row() + down, cell.column() + across);
    }

    private void addMaze(int n, int m, Cell start, Cell exit, long k) {
        try {
            found.add(new Case.OfMaze(Maze.open(n, m, start.row(), start.column(), exit.row(), exit.column(), k)));
        } catch (InvalidCaseException offTheGrid) {
            // Not every step leads to a maze.
        }
    }
}
