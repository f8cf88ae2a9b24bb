package foothold.platforms.search;

/**
 * Measures the cells that one player reaches first, for {@link Features}. A player between two chambers of them can use
 * only one, so all but {@link #sideCells}, {@link #sideFront} and {@link #secondRoom} are of the roomiest.
 */
final class Territory {
    /** The most moves that could fit, as in {@link Bits#ceiling}. */
    int room;

    int secondRoom;
    int cells;
    int sideCells;

    /** Half the length of the outline. */
    int edge;

    int holes;

    // Cells by their open neighbours: at most one, exactly two, and two that face each other.
    int deadEnds;
    int narrows;
    int corridors;

    /** The cells that touch the rival's territory. */
    int front;

    int sideFront;

    /** The sides by which they touch it. */
    int frontSides;

    int frontPieces;

    // From the player to the two ends of the front.
    int nearEnd;
    int farEnd;

    private final Layout layout;
    private final Bits rest;
    private final Bits candidate;
    private final Bits chamber;

    Territory(Layout layout) {
        this.layout = layout;
        rest = layout.newBits();
        candidate = layout.newBits();
        chamber = layout.newBits();
    }

    void measure(Bits territory, int player, Bits rival) {
        secondRoom = 0;
        sideCells = 0;
        sideFront = 0;
        if (Ring.maySplit(territory.ring(player))) {
            chooseChamber(territory, player);
            survey(chamber, player, rival);
            sideCells = territory.count() - cells;
            sideFront = territory.countNextTo(rival) - front;
        } else {
            room = territory.ceiling(player);
            survey(territory, player, rival);
        }
    }

    private void chooseChamber(Bits territory, int player) {
        room = 0;
        rest.setTo(territory);
        for (int ring = rest.ring(player); Ring.degree(ring) > 0; ring = rest.ring(player)) {
            if (Ring.maySplit(ring)) {
                int door = layout.step(player, ring & Ring.SIDES);
                rest.remove(door);
                candidate.setToReach(rest, door);
                candidate.add(door);
            } else {
                candidate.setTo(rest);
            }
            rest.removeAll(candidate);
            int ceiling = candidate.ceiling(player);
            secondRoom = Math.max(secondRoom, Math.min(room, ceiling));
            if (ceiling > room) {
                room = ceiling;
                chamber.setTo(candidate);
            }
        }
        if (room == 0) {
            chamber.setTo(rest);
        }
    }

    /** Counts everything in one pass, in which a word such as {@code up} has the cells with a neighbour on that side. */
    private void survey(Bits region, int player, Bits rival) {
        int stride = layout.stride();
        int links = 0;
        int squares = 0;
        int firstEnd = -1;
        int lastEnd = -1;
        long earlierFront = 0;
        cells = deadEnds = narrows = corridors = front = frontSides = frontPieces = 0;
        for (int i = 1; i <= layout.words(); i++) {
            long mine = region.words[i];
            if (mine == 0) {
                earlierFront = 0;
                continue;
            }
            long up = region.raised(i, stride), left = region.raised(i, 1);
            cells += Long.bitCount(mine);
            links += Long.bitCount(mine & up) + Long.bitCount(mine & left);
            squares += Long.bitCount(mine & up & left & region.raised(i, stride + 1));

            long rivalUp = mine & rival.raised(i, stride), rivalLeft = mine & rival.raised(i, 1);
            long rivalDown = mine & rival.lowered(i, stride), rivalRight = mine & rival.lowered(i, 1);
            up |= rivalUp;
            left |= rivalLeft;
            long down = region.lowered(i, stride) | rivalDown, right = region.lowered(i, 1) | rivalRight;
            long narrow = mine & Bits.twoOf(up, down, left, right) & Bits.twoOf(~up, ~down, ~left, ~right);
            deadEnds += Long.bitCount(mine & ~Bits.twoOf(up, down, left, right));
            narrows += Long.bitCount(narrow);
            corridors += Long.bitCount(narrow & ~(up ^ down));

            long touching = rivalUp | rivalLeft | rivalDown | rivalRight;
            if (touching != 0) {
                front += Long.bitCount(touching);
                frontSides += Long.bitCount(rivalUp | rivalDown) + Long.bitCount(rivalLeft | rivalRight);
                frontPieces += Long.bitCount(touching & ~following(earlierFront, touching, stride));
                firstEnd = firstEnd >= 0 ? firstEnd : (i - 1) * Long.SIZE + Long.numberOfTrailingZeros(touching);
                lastEnd = i * Long.SIZE - 1 - Long.numberOfLeadingZeros(touching);
            }
            earlierFront = touching;
        }
        edge = 2 * cells - links;
        holes = links - cells - squares + 1; // Euler's formula
        int toFirst = front == 0 ? 0 : layout.distance(player, firstEnd);
        int toLast = front == 0 ? 0 : layout.distance(player, lastEnd);
        nearEnd = Math.min(toFirst, toLast);
        farEnd = Math.max(toFirst, toLast);
    }

    /** Returns the cells that touch, by a side or a corner, an earlier cell of {@code word} or the word below it. */
    private static long following(long below, long word, int stride) {
        return Bits.raised(below, word, 1)
                | Bits.raised(below, word, stride - 1)
                | Bits.raised(below, word, stride)
                | Bits.raised(below, word, stride + 1);
    }
}
