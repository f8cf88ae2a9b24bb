package foothold.app.check;

import foothold.app.cases.Case;
import foothold.app.check.suite.JudgeLimits;
import foothold.app.check.suite.Size;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The cases that are one step smaller than another, and still inside the judge's limits. */
final class SmallerCases {
    /** Removing two platforms keeps a game's parity. Past this many, the pairs are too many and too slow to try. */
    private static final int MOST_PLATFORMS_FOR_PAIRS = 16;

    private static final int FEW_STEPS = 8;

    private final Set<Case> found = new LinkedHashSet<>();

    private SmallerCases() {}

    /** Returns the smallest first. */
    static List<Case> of(Case value) {
        SmallerCases steps = new SmallerCases();
        if (value instanceof Case.OfPlatforms game) {
            steps.fromGame(game.position());
        } else {
            steps.fromMaze(((Case.OfMaze) value).maze());
        }
        Size size = Size.of(value);
        return steps.found.stream()
                .filter(step -> JudgeLimits.allow(step) && Size.of(step).compareTo(size) < 0)
                .sorted(Comparator.comparing(Size::of))
                .toList();
    }

    private void fromGame(Position game) {
        Cell a = game.cellOf(Player.A);
        Cell b = game.cellOf(Player.B);
        for (int row = 0; row < game.rows(); row++) {
            dropLines(game, row, Integer.MAX_VALUE);
        }
        for (int column = 0; column < game.columns(); column++) {
            dropLines(game, Integer.MAX_VALUE, column);
        }
        List<Cell> platforms = new ArrayList<>();
        for (int i = 0; i < game.rows() * game.columns(); i++) {
            platforms.add(new Cell(i / game.columns(), i % game.columns()));
        }
        platforms.removeIf(cell -> !game.hasPlatform(cell));
        for (Cell platform : platforms) {
            addGame(without(game, platform), a, b);
            addGame(without(game, a), platform, b);
            addGame(without(game, b), a, platform);
            addGame(game.board(), platform, b);
            addGame(game.board(), a, platform);
            addGame(game.board(), platform, platform);
            if (platforms.size() <= MOST_PLATFORMS_FOR_PAIRS) {
                platforms.forEach(other -> addGame(without(game, platform, other), a, b));
            }
        }
        // A mistake made deep in the game is still there one move on, where B is the first to move.
        for (Direction move : Direction.ALL) {
            addGame(without(game, a), b, a.step(move));
            Direction.ALL.forEach(reply -> addGame(without(game, a, b), a.step(move), b.step(reply)));
        }
    }

    private static int[][] without(Position game, Cell... removed) {
        int[][] board = game.board();
        for (Cell cell : removed) {
            board[cell.row()][cell.column()] = 0;
        }
        return board;
    }

    /** A line past the board's end drops nothing. A player on a dropped line moves to the one before. */
    private void dropLines(Position game, int row, int column) {
        int[][] whole = game.board();
        int[][] board =
                new int[game.rows() - (row < game.rows() ? 1 : 0)][game.columns() - (column < game.columns() ? 1 : 0)];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                board[r][c] = whole[r < row ? r : r + 1][c < column ? c : c + 1];
            }
        }
        addGame(board, shifted(game.cellOf(Player.A), row, column), shifted(game.cellOf(Player.B), row, column));
    }

    private static Cell shifted(Cell cell, int row, int column) {
        return new Cell(
                cell.row() < row ? cell.row() : Math.max(0, cell.row() - 1),
                cell.column() < column ? cell.column() : Math.max(0, cell.column() - 1));
    }

    private void addGame(int[][] board, Cell a, Cell b) {
        add(() -> new Case.OfPlatforms(
                Position.of(board, new int[] {a.row(), a.column()}, new int[] {b.row(), b.column()})));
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
        add(() -> new Case.OfMaze(Maze.open(n, m, start.row(), start.column(), exit.row(), exit.column(), k)));
    }

    private void add(Supplier<Case> step) {
        try {
            found.add(step.get());
        } catch (InvalidCaseException offTheGrid) {
            // Not every step leads to a case.
        }
    }
}
