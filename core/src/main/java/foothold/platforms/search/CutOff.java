package foothold.platforms.search;

/** A shortcut that saves work and must never change an answer. Tests turn each one off. */
public enum CutOff {
    /** A player with one move makes it at once. See {@link Appraiser}. */
    FORCED_MOVES,
    /** Players who can no longer meet only compare their longest paths. See {@link Race}. */
    SEPARATION,
    /** A path that the opponent cannot disturb decides the game. See {@link SafePath}. */
    SAFE_PATH,
    /** Of an opponent behind a door, all that matters is when it comes out. See {@link DoorWatch}. */
    DOOR,
    /** The second player copies the first. See {@link Symmetry#canBeMirrored}. */
    MIRROR,
    /** Of two moves that are reflections of each other, one is enough. See {@link Symmetry#distinctMoves}. */
    REFLECTION,
    /** Colours and dead ends bound a path. See {@link Bits#ceiling}. */
    COLOURS,
    /** Cut cells bound a path. See {@link BlockBound}. */
    BLOCKS,
    /** A matching bounds a path. See {@link LinkBound}. */
    LINKS
}
