package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.text.Message;
import foothold.platforms.Outcome;
import foothold.platforms.Player;
import java.util.Optional;

/** The three rules that choose among moves. */
public enum Rule {
    WIN_OVER_LOSS,
    SHORTEST_WIN,
    LONGEST_LOSS;

    /** Returns the rule by which {@code mover} prefers {@code best} to {@code other}, or nothing if they are equal. */
    static Optional<Rule> between(Player mover, Outcome best, Outcome other) {
        if (best.equals(other)) {
            return Optional.empty();
        }
        return Optional.of(best.winner() != other.winner() ? WIN_OVER_LOSS : forLengthOf(mover, best));
    }

    /** Returns the rule that ranks the moves that have the same winner as {@code best}. */
    static Rule forLengthOf(Player mover, Outcome best) {
        return best.winner() == mover ? SHORTEST_WIN : LONGEST_LOSS;
    }

    /** Returns a sentence that lists all three, for wherever one is cited. */
    public static Message all() {
        return MESSAGES.message("rules", WIN_OVER_LOSS.words(), SHORTEST_WIN.words(), LONGEST_LOSS.words());
    }

    /** Returns 1, 2 or 3. */
    public int number() {
        return switch (this) {
            case WIN_OVER_LOSS -> 1;
            case SHORTEST_WIN -> 2;
            case LONGEST_LOSS -> 3;
        };
    }

    /** Returns the rule itself, such as "a win beats any loss". */
    public Message words() {
        return MESSAGES.message("rule." + name());
    }

    /** Returns what a move that breaks this rule does, such as "throws away a win". */
    Message mistake() {
        return MESSAGES.message("mistake." + name());
    }
}
