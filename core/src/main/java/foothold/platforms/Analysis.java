package foothold.platforms;

import foothold.grid.Direction;
import java.util.List;

/**
 * A position's outcome, with the reasons for it.
 *
 * @param outcome the winner and the length
 * @param moves each legal move's outcome, in the order d, l, r, u
 * @param bestLine both players' optimal moves in turn to the end of the game; of equal moves, the first of d, l, r, u
 */
public record Analysis(Outcome outcome, List<MoveOutcome> moves, List<Direction> bestLine) {
    /** Copies the lists. */
    public Analysis {
        moves = List.copyOf(moves);
        bestLine = List.copyOf(bestLine);
    }
}
