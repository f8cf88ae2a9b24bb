package foothold.maze;

/** Why a maze has no walk. Where several reasons hold, the first of these is given. */
public enum NoWalk implements MazeAnswer {
    /** The start has no free neighbour, and k is not 0. */
    NO_WAY_TO_MOVE,
    /** Walls part the start from the exit. */
    UNREACHABLE,
    /** The exit is more than k moves away. */
    TOO_FAR,
    /** The moves to spare, k less the distance, are odd, and they can only be spent in pairs. */
    ODD_SPARE_MOVES;

    @Override
    public String text() {
        return "impossible";
    }

    @Override
    public String compact() {
        return text();
    }
}
