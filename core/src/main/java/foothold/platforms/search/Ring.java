package foothold.platforms.search;

/** Questions about the 3 by 3 square around a cell, given as nine bits row by row. See {@link Bits#ring}. */
final class Ring {
    static final int UP = 1 << 1;
    static final int LEFT = 1 << 3;
    static final int RIGHT = 1 << 5;
    static final int DOWN = 1 << 7;
    static final int SIDES = UP | LEFT | RIGHT | DOWN;

    private static final boolean[] MAY_SPLIT = new boolean[1 << 9];

    static {
        int[] corners = {UP | LEFT | 1, UP | RIGHT | 1 << 2, DOWN | LEFT | 1 << 6, DOWN | RIGHT | 1 << 8};
        for (int ring = 0; ring < MAY_SPLIT.length; ring++) {
            int groups = degree(ring);
            for (int corner : corners) {
                groups -= (ring & corner) == corner ? 1 : 0;
            }
            MAY_SPLIT[ring] = groups > 1;
        }
    }

    private Ring() {}

    /** Returns the number of neighbours. */
    static int degree(int ring) {
        return Integer.bitCount(ring & SIDES);
    }

    static int opposite(int side) {
        return (1 << 8) >> Integer.numberOfTrailingZeros(side);
    }

    /** Returns false if the neighbours are joined around the middle cell, so that losing it cannot part them. */
    static boolean maySplit(int ring) {
        return MAY_SPLIT[ring];
    }
}
