package foothold.platforms.search;

import java.util.Set;

/** Takes the first look at a node: settles it if a rule or the table can, and otherwise estimates it. */
final class Appraiser {
    private final Layout layout;
    private final Table table;
    private final Race race;
    private final Estimator estimator;
    private final boolean playForcedMoves;
    private final boolean useSeparation;
    private final boolean useMirror;
    private final Bits nothing;
    private final Racer mover;
    private final Racer other;

    Appraiser(Layout layout, Set<CutOff> cutOffs, Table table, Race race) {
        this.layout = layout;
        this.table = table;
        this.race = race;
        estimator = new Estimator(layout);
        playForcedMoves = cutOffs.contains(CutOff.FORCED_MOVES);
        useSeparation = cutOffs.contains(CutOff.SEPARATION);
        useMirror = cutOffs.contains(CutOff.MIRROR);
        nothing = layout.newBits();
        mover = new Racer(layout);
        other = new Racer(layout);
    }

    void appraise(Node node) {
        node.walker = Node.Walker.NOBODY;
        if (endsWithinTwoMoves(node) || isKnown(node)) {
            return;
        }
        Bits moverTerritory = mover.region;
        Bits otherTerritory = other.region;
        int contact = node.open.divide(nothing, node.mover, node.other, moverTerritory, otherTerritory);
        if (contact == 0 && useSeparation) {
            node.settle(race.decide(node, mover, other));
            return;
        }
        // Cells that neither player can reach do not matter, and without them more positions share an entry.
        int cells = node.open.count();
        node.open.setToUnion(moverTerritory, otherTerritory);
        if (node.open.count() < cells && isKnown(node)) {
            return;
        }
        if (useMirror && Symmetry.canBeMirrored(node, layout)) {
            node.tighten(node.lower, Score.loss(node.open.count()));
        }
        if (!node.isSolved()) {
            estimator.estimate(node, moverTerritory, otherTerritory, contact);
        }
    }

    private boolean isKnown(Node node) {
        return table.load(node) || node.isSolved();
    }

    /**
     * Plays any forced moves, and returns whether the rules alone then answer the node's question.
     *
     * <p>Stepping onto the opponent wins in 1 if the opponent has no open neighbour, as any other move then does too.
     * Otherwise it loses in 2, which any other move at least equals. So it matters only when there is no other move.
     */
    private boolean endsWithinTwoMoves(Node node) {
        while (true) {
            int sides = node.open.sides(node.mover);
            boolean otherIsStuck = node.open.sides(node.other) == 0;
            if (sides == 0 || otherIsStuck) {
                boolean canMove = sides != 0 || layout.areNeighbours(node.mover, node.other);
                node.lower = Score.of(!canMove ? 0 : otherIsStuck ? 1 : 2);
                node.upper = node.lower;
                return true;
            }
            // Both will move again: if the mover takes the other's last open neighbour, the other can step onto it.
            node.lower = Score.loss(2);
            node.upper = Score.win(3);
            if (node.isSolved() || !playForcedMoves || Ring.degree(sides) > 1) {
                return node.isSolved();
            }
            node.play(layout.step(node.mover, sides));
        }
    }
}
