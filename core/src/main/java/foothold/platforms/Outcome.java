package foothold.platforms;

/**
 * How a game ends when the winner hurries and the loser delays.
 *
 * @param winner the player who can force a win
 * @param length the moves that both players still make, which is odd exactly when the mover wins
 */
public record Outcome(Player winner, int length) {
    static Outcome of(Player mover, int length) {
        return new Outcome(length % 2 == 1 ? mover : mover.opponent(), length);
    }
}
