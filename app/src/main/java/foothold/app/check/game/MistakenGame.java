package foothold.app.check.game;

import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * Minimax with a mistake in it.
 *
 * @param order in which it tries the moves
 * @param offset what it adds to every answer
 */
record MistakenGame(Choice choice, Rules rules, List<Direction> order, int offset) {
    /** How the mover picks between two lengths, of which an odd one is a win. */
    enum Choice {
        BEST,
        SHORTEST,
        LONGEST,
        LONGEST_WIN_SHORTEST_LOSS,
        LONGEST_WIN,
        SHORTEST_LOSS,
        FIRST_WIN;

        int between(int earlier, int later) {
            boolean wins = earlier % 2 == 1;
            if (wins != (later % 2 == 1) && this != SHORTEST && this != LONGEST) {
                return wins ? earlier : later;
            }
            int shorter = Math.min(earlier, later);
            int longer = Math.max(earlier, later);
            return switch (this) {
                case BEST -> wins ? shorter : longer;
                case SHORTEST, SHORTEST_LOSS -> shorter;
                case LONGEST, LONGEST_WIN -> longer;
                case LONGEST_WIN_SHORTEST_LOSS -> wins ? longer : shorter;
                case FIRST_WIN -> wins ? earlier : longer;
            };
        }
    }

    /** What happens when the players meet. */
    enum Rules {
        TRUE(true, true),
        NO_MEETING(false, true),
        /** Which is also what removing a platform on arrival comes to. */
        NO_MEETING_NO_FALL(false, false),
        NO_FALL(true, false),
        /** Backtracking from the gap writes a platform there, which the other player's later moves then find. */
        NO_FALL_GAP_REFILLED(true, false);

        private final boolean mayMeet;
        private final boolean falls;

        Rules(boolean mayMeet, boolean falls) {
            this.mayMeet = mayMeet;
            this.falls = falls;
        }
    }

    /** Returns the game in all 24 orders of moves, or in one where the order cannot matter. */
    static List<MistakenGame> inEachOrder(Choice choice, Rules rules, int offset) {
        boolean matters = choice == Choice.FIRST_WIN || rules == Rules.NO_FALL_GAP_REFILLED;
        return (matters ? orders(Direction.ALL) : List.of(Direction.ALL))
                .stream()
                        .map(order -> new MistakenGame(choice, rules, order, offset))
                        .toList();
    }

    private static List<List<Direction>> orders(List<Direction> moves) {
        if (moves.isEmpty()) {
            return List.of(moves);
        }
        List<List<Direction>> orders = new ArrayList<>();
        for (Direction first : moves) {
            for (List<Direction> rest :
                    orders(moves.stream().filter(move -> move != first).toList())) {
                List<Direction> order = new ArrayList<>(List.of(first));
                order.addAll(rest);
                orders.add(order);
            }
        }
        return orders;
    }

    int answer(Position position) {
        return offset + length(position.board(), position.cellOf(Player.A), position.cellOf(Player.B));
    }

    private int length(int[][] board, Cell me, Cell you) {
        int under = board[me.row()][me.column()];
        if (under == 0 && rules.falls) {
            return 0;
        }
        board[me.row()][me.column()] = 0;
        int chosen = 0;
        for (Direction move : order) {
            Cell to = me.step(move);
            if (isPlatform(board, to) && (rules.mayMeet || !to.equals(you))) {
                int length = 1 + length(board, you, to);
                chosen = chosen == 0 ? length : choice.between(chosen, length);
            }
        }
        board[me.row()][me.column()] = rules == Rules.NO_FALL_GAP_REFILLED ? 1 : under;
        return chosen;
    }

    private static boolean isPlatform(int[][] board, Cell cell) {
        return cell.row() >= 0
                && cell.row() < board.length
                && cell.column() >= 0
                && cell.column() < board[0].length
                && board[cell.row()][cell.column()] == 1;
    }
}
