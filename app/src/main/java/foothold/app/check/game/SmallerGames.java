package foothold.app.check.game;

import foothold.app.cases.Case;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.grid.InvalidCaseException;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The steps by which a game shrinks. */
final class SmallerGames {
    /** Removing two platforms keeps a game's parity. Past this many, the pairs are too many and too slow to try. */
    private static final int MOST_PLATFORMS_FOR_PAIRS = 16;

    private final Set<Case> found = new LinkedHashSet<>();

    private SmallerGames() {}

    static Set<Case> of(Position game) {
        SmallerGames steps = new SmallerGames();
        steps.fromGame(game);
        return steps.found;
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
        try {
            found.add(new Case.OfPlatforms(
                    Position.of(board, new int[] {a.row(), a.column()}, new int[] {b.row(), b.column()})));
        } catch (InvalidCaseException offThePlatforms) {
            // Not every step leads to a game.
        }
    }
}
