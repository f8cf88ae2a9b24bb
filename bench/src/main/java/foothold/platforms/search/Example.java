package foothold.platforms.search;

import java.util.Optional;

/**
 * One searched position, for the {@link Trainer}.
 *
 * @param reached whether the mover reaches its target, or nothing if the search ran out of nodes
 * @param safe whether the player who succeeds has a {@link SafePath}
 * @param watched whether that player has a {@link DoorWatch}
 */
@SuppressWarnings("ArrayRecordComponent")
record Example(float[] features, Optional<Boolean> reached, long nodes, boolean safe, boolean watched) {}
