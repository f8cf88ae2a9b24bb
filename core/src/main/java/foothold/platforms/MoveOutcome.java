package foothold.platforms;

import foothold.grid.Direction;

/**
 * What a legal move leads to, with optimal play after it.
 *
 * @param move the move
 * @param outcome the winner, and a length that counts this move
 */
public record MoveOutcome(Direction move, Outcome outcome) {}
