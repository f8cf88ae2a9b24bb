/**
 * Exact solvers for the disappearing-platforms game and the first walk of k moves through a maze. Start at
 * {@link foothold.Foothold}. Nothing here prints, exits, alters the caller's arrays, or accepts or returns null.
 */
module foothold.core {
    requires static org.jspecify;

    exports foothold;
    exports foothold.grid;
    exports foothold.maze;
    exports foothold.platforms;
}
