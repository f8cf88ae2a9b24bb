package foothold.platforms.search;

import java.util.Arrays;

/**
 * Bounds a path by the region's cut cells. It is tighter than {@link Bits#ceiling} and far dearer.
 *
 * <p>Cut cells part a region into blocks. A path that leaves a block through one can never come back, so it follows one
 * branch of the tree of blocks. Within a block its cells alternate in colour, and the colour of the cell that it leaves
 * by fixes whether it has made an odd or an even number of moves there.
 */
final class BlockBound {
    /** A goal counts as a way on that is longer than any real one, so that the longest path ends there. */
    private static final int PRIZE = Score.BEST;

    private static final int NONE = -2 * PRIZE;
    private static final int NO_GOAL = -1;

    private final Layout layout;

    /** When the depth-first search reached each cell, or 0. */
    private final int[] order;

    /** At 2 * cell + colour: the cells below it, itself included, that are in the block it was entered by. */
    private final int[] cells;

    /** At 2 * cell + colour: the longest way on, out of that block, from any of those cells. */
    private final int[] onward;

    private int goal;
    private int clock;
    private int lastOnward;

    BlockBound(Layout layout) {
        this.layout = layout;
        order = new int[layout.size()];
        cells = new int[2 * layout.size()];
        onward = new int[2 * layout.size()];
    }

    int ceiling(Bits region, int from) {
        return ceiling(region, from, NO_GOAL);
    }

    /** Returns a number of moves that no path to {@code to} exceeds. The region must lead there. */
    int ceilingTo(Bits region, int from, int to) {
        return ceiling(region, from, to) - PRIZE;
    }

    private int ceiling(Bits region, int from, int to) {
        Arrays.fill(order, 0);
        clock = 0;
        goal = to;
        region.add(from);
        visit(region, from);
        region.remove(from);
        return lastOnward;
    }

    /** Returns the earliest cell that the subtree touches, and leaves the bound from {@code cell} in lastOnward. */
    private int visit(Bits region, int cell) {
        order[cell] = ++clock;
        int earliest = clock;
        int longest = cell == goal ? PRIZE : 0;
        int same = layout.colour(cell);
        int other = 1 - same;
        cells[2 * cell + same] = 1;
        cells[2 * cell + other] = 0;
        onward[2 * cell] = NONE;
        onward[2 * cell + 1] = NONE;
        for (int sides = region.sides(cell); sides != 0; sides &= sides - 1) {
            int next = layout.step(cell, sides);
            if (order[next] != 0) {
                earliest = Math.min(earliest, order[next]);
                continue;
            }
            int touched = visit(region, next);
            if (touched >= order[cell]) { // a block hangs from this cell
                int sameCells = cells[2 * next + same];
                int otherCells = cells[2 * next + other];
                longest = Math.max(longest, 2 * Math.min(otherCells, sameCells) + onward[2 * next + same]);
                longest = Math.max(longest, 2 * Math.min(otherCells - 1, sameCells) + 1 + onward[2 * next + other]);
            } else {
                earliest = Math.min(earliest, touched);
                for (int colour = 0; colour < 2; colour++) {
                    cells[2 * cell + colour] += cells[2 * next + colour];
                    onward[2 * cell + colour] = Math.max(onward[2 * cell + colour], onward[2 * next + colour]);
                }
            }
        }
        onward[2 * cell + same] = Math.max(onward[2 * cell + same], longest);
        lastOnward = longest;
        return earliest;
    }
}
