package foothold.platforms.search;

/**
 * Describes a node in small numbers, for the {@link Network}. Each is capped, so that a board larger than any that was
 * fitted looks like one that was. Changing any of them means fitting the {@link Weights} again.
 */
final class Features {
    static final int COUNT = 53;

    final int[] values = new int[COUNT];

    private final Layout layout;
    private final Territory mine;
    private final Territory yours;
    private int count;

    Features(Layout layout) {
        this.layout = layout;
        mine = new Territory(layout);
        yours = new Territory(layout);
    }

    /** {@code roundsApart} and the territories are those of {@link Bits#divide}. */
    void describe(Node node, Bits moverTerritory, Bits otherTerritory, int roundsApart) {
        mine.measure(moverTerritory, node.mover, otherTerritory);
        yours.measure(otherTerritory, node.other, moverTerritory);
        count = 0;
        addPlayer(mine, node.open.ring(node.mover));
        addPlayer(yours, node.open.ring(node.other));

        int rows = Math.abs(layout.row(node.mover) - layout.row(node.other));
        int distance = layout.distance(node.mover, node.other);
        add(root(roundsApart), 60);
        add(distance & 1, 1);
        add(Math.min(rows, distance - rows), 8);
        add(distance, 16);
        add(mine.room - yours.room, 40);
        add(mine.edge - yours.edge, 30);
        add(mine.nearEnd - yours.nearEnd, 6);
        add(mine.farEnd - yours.farEnd, 6);
        add(mine.frontSides + yours.frontSides, 4); // a front this short is often a door

        // The target names a number of moves that the loser must make, or must be kept from making.
        boolean mustWin = node.target > 0;
        int moves = mustWin ? Score.movesToAllow(node.target, 1) : Score.movesToSurvive(node.target, 1);
        int margin = Score.margin(node.target, 1, mine.room, yours.room);
        int open = mine.cells + mine.sideCells + yours.cells + yours.sideCells;
        add(mustWin ? 1 : 0, 1);
        add(margin, 30);
        add(margin, 4);
        add(mine.room - moves, 20);
        add(yours.room - moves, 20);
        add(open - 2 * moves, 20);
        add(root(Math.min(moves, open / 2)), 60);
        add(distance == 1 ? 1 : 0, 1);
    }

    private void addPlayer(Territory territory, int ring) {
        add(root(territory.cells), 80);
        add(territory.cells - territory.room, 20);
        add(territory.sideCells, 40);
        add(territory.room - territory.secondRoom, 30);
        add(territory.edge, 60);
        add(territory.holes, 10);
        add(territory.deadEnds, 10);
        add(territory.narrows, 30);
        add(territory.corridors, 20);
        add(territory.front, 20);
        add(territory.sideFront, 20);
        add(territory.frontSides, 30);
        add(territory.frontPieces, 8);
        add(territory.nearEnd, 20);
        add(territory.farEnd, 20);
        add(Ring.degree(ring), 4);
        add(Integer.bitCount(ring), 8);
        add(Ring.maySplit(ring) ? 1 : 0, 1);
    }

    private void add(int value, int most) {
        values[count++] = Math.max(-most, Math.min(most, value));
    }

    private static int root(int size) {
        return (int) Math.sqrt(32 * size);
    }
}
