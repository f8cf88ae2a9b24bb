package foothold.platforms;

import foothold.grid.Direction;

/** A way to value a position and those that follow from it. Either method may throw {@link SearchMonitor.Stop}. */
interface Engine {
    /** Returns the moves left with optimal play. */
    int length(Position position);

    /** Returns whether {@code move} is optimal in {@code position}, whose own length is {@code length}. */
    default boolean isBestMove(Position position, Direction move, int length) {
        return length(position.play(move)) == length - 1;
    }
}
