package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One player's move in a game.
 *
 * @param number its place in the game, from 1
 */
public record Ply(int number, Position before, Direction move, Position after) {
    /**
     * Reads moves as a person types them: d, l, r and u in either case, with any spaces or commas between.
     *
     * @throws UserError naming the first character that is not a move
     */
    public static List<Direction> parse(String letters) {
        List<Direction> moves = new ArrayList<>();
        for (int point : letters.replaceAll("[\\s,]", "").codePoints().toArray()) {
            char letter = point < 128 ? Character.toLowerCase((char) point) : '?';
            moves.add(Direction.ofLetter(letter)
                    .orElseThrow(() -> MESSAGES.error("illegal.letter", moves.size() + 1, Character.toString(point))));
        }
        return List.copyOf(moves);
    }

    /**
     * Plays both players' {@code moves} in turn from {@code start}.
     *
     * @throws UserError naming the first illegal move, and why it is illegal
     */
    public static List<Ply> play(Position start, List<Direction> moves) {
        List<Ply> game = new ArrayList<>();
        Position position = start;
        for (Direction move : moves) {
            int number = game.size() + 1;
            if (!position.legalMoves().contains(move)) {
                throw illegal(number, position, move);
            }
            Position next = position.play(move);
            game.add(new Ply(number, position, move, next));
            position = next;
        }
        return List.copyOf(game);
    }

    /** Returns the position after {@code game}, which began at {@code start}. */
    public static Position end(Position start, List<Ply> game) {
        return game.isEmpty() ? start : game.get(game.size() - 1).after();
    }

    private static UserError illegal(int number, Position position, Direction move) {
        Player mover = position.mover();
        Message direction = Words.direction(move);
        if (position.legalMoves().isEmpty()) {
            Message ending = Ending.of(position).orElseThrow().words();
            return MESSAGES.error("illegal.over", number, mover, direction, ending);
        }
        Cell from = position.cellOf(mover);
        Cell to = from.step(move);
        boolean onBoard =
                to.row() >= 0 && to.row() < position.rows() && to.column() >= 0 && to.column() < position.columns();
        String legal = position.legalMoves().stream()
                .map(other -> String.valueOf(other.letter()))
                .collect(Collectors.joining(", "));
        String key = onBoard ? "illegal.gap" : "illegal.off";
        return MESSAGES.error(key, number, mover, direction, Words.boardCell(from), Words.boardCell(to), legal);
    }

    public Player player() {
        return before.mover();
    }

    /** Returns the cell whose platform this move removes. */
    public Cell from() {
        return before.cellOf(player());
    }

    public Cell to() {
        return after.cellOf(player());
    }

    /** Returns the move in short, such as {@code 3. A d}, which reads the same in every language. */
    public String label() {
        return number + ". " + player() + " " + move.letter();
    }
}
