package foothold.platforms;

import foothold.grid.Direction;
import java.util.function.ObjIntConsumer;

/** A way to value a position and those that follow from it. Each question may throw {@link SearchMonitor.Stop}. */
interface Engine {
    /** Returns the moves left with optimal play. */
    int length(Position position);

    /** Tells {@code listener} each legal move and the moves left after it, in any order. */
    default void rateMoves(Position position, ObjIntConsumer<Direction> listener) {
        position.legalMoves().forEach(move -> listener.accept(move, length(position.play(move))));
    }

    /** Returns whether {@code move} is optimal in {@code position}, whose own length is {@code length}. */
    default boolean isBestMove(Position position, Direction move, int length) {
        return length(position.play(move)) == length - 1;
    }

    /** Ends a call that was answered or stopped. After a failure nothing that the engine knows is kept. */
    default void finish() {}
}
