package foothold.maze;

/**
 * A stretch of a walk that repeats itself.
 *
 * @param letters one letter, or the pair {@code rl} or {@code ud}
 * @param times how often the letters are made, at least once
 */
public record Run(String letters, long times) {
    /** Returns the number of moves. */
    public long length() {
        return letters.length() * times;
    }
}
