package foothold.platforms;

/** One of the two players. */
public enum Player {
    /** Moves first. */
    A,
    /** Moves second. */
    B;

    /** Returns the other player. */
    public Player opponent() {
        return this == A ? B : A;
    }
}
