package foothold.platforms;

import foothold.grid.Cell;

/**
 * Full depth-first minimax with backtracking: the method to learn from, and the oracle for the fast search. Time is
 * exponential in the platforms; the recursion is as deep as the game is long.
 */
final class TextbookMinimax implements Engine {
    private static final int[] ROW_STEP = {1, 0, 0, -1};
    private static final int[] COLUMN_STEP = {0, -1, 1, 0};
    private static final int NODES_PER_CHECK = 1 << 14;

    private final SearchMonitor monitor;
    private long nextCheck;

    TextbookMinimax(SearchMonitor monitor) {
        this.monitor = monitor;
    }

    @Override
    public int length(Position position) {
        Cell me = position.cellOf(position.mover());
        Cell you = position.cellOf(position.mover().opponent());
        int length = length(position.board(), me.row(), me.column(), you.row(), you.column());
        monitor.prove(position, length, length);
        return length;
    }

    /** Returns the moves left when the mover stands at (row, column): odd if the mover wins. */
    private int length(int[][] board, int row, int column, int otherRow, int otherColumn) {
        visit();
        if (board[row][column] == 0) {
            return 0; // the opponent left the cell that both stood on
        }
        int best = 0; // having no move loses at once
        board[row][column] = 0;
        for (int move = 0; move < 4; move++) {
            int toRow = row + ROW_STEP[move];
            int toColumn = column + COLUMN_STEP[move];
            if (isPlatform(board, toRow, toColumn)) {
                best = better(best, 1 + length(board, otherRow, otherColumn, toRow, toColumn));
            }
        }
        board[row][column] = 1;
        return best;
    }

    /** Any win beats any loss; the shortest win is best; the longest loss is best. */
    private static int better(int one, int other) {
        boolean oneWins = one % 2 == 1;
        boolean otherWins = other % 2 == 1;
        if (oneWins != otherWins) {
            return oneWins ? one : other;
        }
        return oneWins ? Math.min(one, other) : Math.max(one, other);
    }

    private static boolean isPlatform(int[][] board, int row, int column) {
        return row >= 0 && row < board.length && column >= 0 && column < board[row].length && board[row][column] == 1;
    }

    private void visit() {
        if (monitor.nodes() >= nextCheck) {
            nextCheck = monitor.nodes() + Math.min(NODES_PER_CHECK, monitor.check());
        }
        monitor.count(1);
    }
}
