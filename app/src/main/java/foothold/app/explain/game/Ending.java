package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.Optional;

/**
 * Why the loser lost.
 *
 * @param cell where the loser stands
 */
public record Ending(Player loser, Cell cell, Cause cause) {
    /** The two ways to lose. */
    public enum Cause {
        /** No neighbouring cell has a platform. */
        NO_MOVE,
        /** The opponent left the cell that both stood on. */
        FELL
    }

    /** Returns how the game has ended, or nothing while the mover has a move. */
    public static Optional<Ending> of(Position position) {
        if (!position.legalMoves().isEmpty()) {
            return Optional.empty();
        }
        Cell cell = position.cellOf(position.mover());
        return Optional.of(new Ending(position.mover(), cell, position.hasPlatform(cell) ? Cause.NO_MOVE : Cause.FELL));
    }

    /** Returns the whole sentence. */
    public Message words() {
        return MESSAGES.message("ending." + cause, loser, Words.boardCell(cell), loser.opponent());
    }

    /** Returns a label, such as "B has no move". */
    public Message label() {
        return MESSAGES.message("ending.label." + cause, loser);
    }
}
