package foothold.platforms.search;

import java.util.Arrays;

/**
 * Bounds a path by how many links its cells can hold. A path links its start once and any other cell at most twice, so
 * it has no more moves than the most links that can be chosen within those limits. Every link joins a dark cell to a
 * light one, so that is a bipartite matching, found here by augmenting paths. It sees what {@link BlockBound} cannot: a
 * part of a block that has too many cells of one colour.
 */
final class LinkBound {
    private final Layout layout;

    /** The sides by which each cell is linked. */
    private final int[] links;

    /** The round in which each cell was last tried. A round ends with a new link, since only that changes anything. */
    private final int[] tried;

    private int round;

    LinkBound(Layout layout) {
        this.layout = layout;
        links = new int[layout.size()];
        tried = new int[layout.size()];
    }

    /** Returns a number of moves that no path exceeds. */
    int ceiling(Bits region, int from) {
        Arrays.fill(links, 0);
        Arrays.fill(tried, 0);
        round = 1;
        grow(region, from, 1);
        for (int cell = region.next(0); cell >= 0; cell = region.next(cell + 1)) {
            if (layout.colour(cell) == layout.colour(from)) {
                grow(region, cell, 2);
            }
        }
        return round - 1;
    }

    private void grow(Bits region, int cell, int most) {
        while (Ring.degree(links[cell]) < most && addLink(region, cell)) {
            round++;
        }
    }

    /** Gives {@code cell} one more link, and no other cell of its colour more or fewer. */
    private boolean addLink(Bits region, int cell) {
        tried[cell] = round;
        int unlinked = region.sides(cell) & ~links[cell];
        for (int sides = unlinked; sides != 0; sides &= sides - 1) {
            if (Ring.degree(links[layout.step(cell, sides)]) < 2) {
                flip(cell, sides);
                return true;
            }
        }
        for (int sides = unlinked; sides != 0; sides &= sides - 1) {
            if (dropLink(region, layout.step(cell, sides))) {
                flip(cell, sides);
                return true;
            }
        }
        return false;
    }

    /** Takes one link from {@code cell}, by finding its partner another. */
    private boolean dropLink(Bits region, int cell) {
        if (tried[cell] == round) {
            return false;
        }
        tried[cell] = round;
        for (int sides = links[cell]; sides != 0; sides &= sides - 1) {
            int partner = layout.step(cell, sides);
            if (tried[partner] != round && addLink(region, partner)) {
                flip(cell, sides);
                return true;
            }
        }
        return false;
    }

    /** Makes or breaks the link on the lowest of {@code sides}. */
    private void flip(int cell, int sides) {
        int side = Integer.lowestOneBit(sides);
        links[cell] ^= side;
        links[layout.step(cell, side)] ^= Ring.opposite(side);
    }
}
