package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.text.Message;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import java.util.Optional;

/**
 * What one legal move is worth.
 *
 * @param outcome the winner, and a length that counts this move
 * @param best whether the best line plays it; of equal moves, that is the first of d, l, r, u
 * @param beatenBy the rule that prefers the best move to this one, or nothing if this one is as good
 */
public record RatedMove(Direction move, Outcome outcome, boolean best, Optional<Rule> beatenBy) {
    /** Returns the outcome from the mover's side: "wins in 7" or "loses in 12". */
    public Message words() {
        boolean moverWins = outcome.length() % 2 == 1;
        return MESSAGES.message(moverWins ? "verdict.wins" : "verdict.loses", outcome.length());
    }

    /** Returns how this move stands against the best, such as "a slower win". */
    public Message standing() {
        return MESSAGES.message("standing." + beatenBy.map(Rule::name).orElse(best ? "best" : "equal"));
    }
}
