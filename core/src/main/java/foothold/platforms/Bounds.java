package foothold.platforms;

import java.util.Optional;

/**
 * What a search has proved about a position so far.
 *
 * @param winner the winner, once that is proved
 * @param minLength the game lasts at least this many moves
 * @param maxLength the game lasts at most this many moves
 */
public record Bounds(Optional<Player> winner, int minLength, int maxLength) {}
