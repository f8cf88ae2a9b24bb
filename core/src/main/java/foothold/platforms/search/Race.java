package foothold.platforms.search;

/**
 * Decides a game whose players can no longer get in each other's way.
 *
 * <p>Each then has only to make its longest path. If the walker can make a moves and the rival b, the walker wins when
 * a ≥ b + lead, after 2b + lead moves of the game; otherwise it loses after 2a + 1 - lead. Exact lengths are dear, so
 * only as much is asked about either path as the target needs.
 */
final class Race {
    /** Lower than any score. */
    static final int NOT_PROVED = Integer.MIN_VALUE;

    private final LongestPath paths;

    Race(LongestPath paths) {
        this.paths = paths;
    }

    /** Returns a bound that settles {@code node}, whose players have the two regions to themselves. */
    int decide(Node node, Bits moverRegion, Bits otherRegion) {
        paths.allow(Long.MAX_VALUE);
        int bound = prove(node.target, 1, moverRegion, node.mover, 0, otherRegion, node.other, 0);
        return bound != NOT_PROVED
                ? bound
                : -prove(Score.opposing(node.target), 0, otherRegion, node.other, 0, moverRegion, node.mover, 0);
    }

    /** As {@link #prove}, but gives up after {@code nodes} nodes. */
    int attempt(long nodes, int target, int lead, Bits mine, int me, int made, Bits yours, int you, int assumed) {
        paths.allow(nodes);
        int bound = prove(target, lead, mine, me, made, yours, you, assumed);
        return paths.hasGivenUp() ? NOT_PROVED : bound;
    }

    /**
     * Returns a score of at least {@code target} that the walker is sure of, or NOT_PROVED if there is none.
     *
     * @param lead 1 if the walker moved first, else 0
     * @param made the moves that took the walker to {@code me}; the rival's are all still to come
     * @param assumed the moves that the rival is granted, however small its region
     */
    private int prove(int target, int lead, Bits mine, int me, int made, Bits yours, int you, int assumed) {
        int myCeiling = made + paths.ceiling(mine, me);
        int yourMoves = Math.max(assumed, paths.ceiling(yours, you));
        int toSurvive = Score.movesToSurvive(target, lead);
        if (toSurvive <= Math.min(myCeiling, yourMoves + lead) && paths.exists(mine, me, toSurvive - made)) {
            return Score.loss(2 * toSurvive + 1 - lead);
        }
        // Either surviving has just failed, or a win takes fewer moves.
        int beatable = Math.min(Score.movesToAllow(target, lead), Math.min(myCeiling, toSurvive - 1) - lead);
        if (yourMoves > beatable) {
            if (assumed > beatable || paths.exists(yours, you, beatable + 1)) {
                return NOT_PROVED;
            }
            yourMoves = beatable;
        }
        while (!paths.exists(mine, me, yourMoves + lead - made)) {
            if (yourMoves == assumed || paths.exists(yours, you, yourMoves)) {
                return NOT_PROVED;
            }
            yourMoves--;
        }
        return Score.win(2 * yourMoves + lead);
    }
}
