package foothold.platforms.search;

/**
 * Guesses the work that a node's proof and disproof will take, and whether either player has a {@link SafePath}. A
 * wrong guess costs time and never changes an answer.
 *
 * <p>Work grows exponentially with what the prover has to cope with, so each term below is a logarithm, in 64ths of a
 * doubling. The terms are those that best predicted the work on random boards from 7 by 6 to 12 by 12.
 */
final class Estimator {
    // What favours one side.
    private static final int PER_MOVE_OF_MARGIN = 13;
    private static final int PER_EDGE_CELL = 6;
    private static final int PER_SIDE_CELL = 4;

    // What makes any proof longer.
    private static final int PER_OWN_CELL = 2;
    private static final int PER_RIVAL_CELL = 6;
    private static final int PER_ROUND_APART = 18;
    private static final int PER_FRONT_CELL = 18;
    private static final int PER_RIVAL_MOVE = 44;

    /** Leaves a float room to add up any tree that could be searched. */
    private static final int MOST = 90 * 64;

    /** What one player's territory is worth. A player between two chambers of it can use only one. */
    private final class Share {
        final Bits chamber = layout.newBits();
        int room;
        int cells;
        int sideCells;
        int edge;
        int front;

        void measure(Bits territory, int player, Bits rival) {
            Bits best = territory;
            int ring = territory.ring(player);
            if (Ring.maySplit(ring)) {
                chooseChamber(territory, player, ring & Ring.SIDES);
                best = chamber;
            } else {
                room = territory.ceiling(player);
            }
            int usable = best.count();
            cells = territory.count();
            sideCells = cells - usable;
            edge = 2 * usable - best.countLinks();
            front = best.countNextTo(rival);
        }

        private void chooseChamber(Bits territory, int player, int doors) {
            room = -1;
            for (int sides = doors; sides != 0; sides &= ~candidate.sides(player)) {
                int door = layout.step(player, sides);
                territory.remove(door);
                candidate.setToReach(territory, door);
                territory.add(door);
                candidate.add(door);
                int ceiling = candidate.ceiling(player);
                if (ceiling > room) {
                    room = ceiling;
                    chamber.setTo(candidate);
                }
            }
        }

        /** The margin must pay for a long front to wall, and for chambers that the wall would give away. */
        boolean mayHaveSafePath(int margin) {
            return margin >= 2 * front + sideCells;
        }
    }

    private final Layout layout;
    private final Bits candidate;
    private final Share mine;
    private final Share yours;

    Estimator(Layout layout) {
        this.layout = layout;
        candidate = layout.newBits();
        mine = new Share();
        yours = new Share();
    }

    /** {@code roundsApart} and the territories are those of {@link Bits#divide}. */
    void estimate(Node node, Bits moverTerritory, Bits otherTerritory, int roundsApart) {
        mine.measure(moverTerritory, node.mover, otherTerritory);
        yours.measure(otherTerritory, node.other, moverTerritory);
        int margin = Score.margin(node.target, 1, mine.room, yours.room);
        int favour = PER_MOVE_OF_MARGIN * (2 * margin + 1) / 2
                + PER_EDGE_CELL * (yours.edge - mine.edge)
                + PER_SIDE_CELL * (yours.sideCells - mine.sideCells);
        int apart = PER_ROUND_APART * roundsApart;
        node.proof = work(apart + burden(mine, yours, node.open.ring(node.other)) - favour);
        node.disproof = work(apart + burden(yours, mine, node.open.ring(node.mover)) + favour);
        if (mine.mayHaveSafePath(margin)) {
            node.walker = Node.Walker.MOVER;
        } else if (yours.mayHaveSafePath(-margin - 1)) {
            node.walker = Node.Walker.OTHER;
        }
    }

    private static int burden(Share prover, Share rival, int rivalRing) {
        return PER_OWN_CELL * prover.cells
                + PER_RIVAL_CELL * rival.cells
                + PER_FRONT_CELL * prover.front
                + PER_RIVAL_MOVE * Ring.degree(rivalRing);
    }

    /** Returns roughly 2 to the power of {@code logarithm / 64}, by writing it into a float's exponent. */
    private static float work(int logarithm) {
        return Float.intBitsToFloat((127 * 64 + Math.max(-MOST, Math.min(MOST, logarithm))) << 17);
    }
}
