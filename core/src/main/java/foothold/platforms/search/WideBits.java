package foothold.platforms.search;

/** A set of cells on a board of any size. */
final class WideBits extends Bits {
    private static final long[] NO_WORDS = {};

    private final int stride;
    private final int last;

    /** Working room for {@link #divide}, made only for the few sets that receive a territory. */
    private long[] spare = NO_WORDS;

    WideBits(Layout layout) {
        super(layout);
        stride = layout.stride();
        last = words.length - 2;
    }

    /** Returns word {@code i} of the neighbours of {@code cells}. */
    private long around(long[] cells, int i) {
        return around(cells[i - 1], cells[i], cells[i + 1], stride);
    }

    @Override
    int ring(int cell) {
        return (int) ((window(cell - stride - 1) & 7) | (window(cell - 1) & 7) << 3 | (rowBelow(cell) & 7) << 6);
    }

    private long rowBelow(int cell) {
        int first = cell + stride - 1;
        return wordOf(first) > last ? 0 : window(first);
    }

    @Override
    int count() {
        int count = 0;
        for (int i = 1; i <= last; i++) {
            count += Long.bitCount(words[i]);
        }
        return count;
    }

    @Override
    int countLinks() {
        int links = 0;
        for (int i = 1; i <= last; i++) {
            links += Long.bitCount(words[i] & raised(i, 1)) + Long.bitCount(words[i] & raised(i, stride));
        }
        return links;
    }

    @Override
    int countNextTo(Bits other) {
        int count = 0;
        for (int i = 1; i <= last; i++) {
            count += Long.bitCount(words[i] & around(other.words, i));
        }
        return count;
    }

    @Override
    void setTo(Bits other) {
        System.arraycopy(other.words, 1, words, 1, last);
    }

    @Override
    void setToUnion(Bits one, Bits other) {
        for (int i = 1; i <= last; i++) {
            words[i] = one.words[i] | other.words[i];
        }
    }

    @Override
    void setToReach(Bits open, int from) {
        clear();
        add(from);
        // Fills a word at a time, and steps back whenever the word before may have gained a way in.
        for (int i = Math.max(1, wordOf(from) - 1), end = Math.min(last, wordOf(from) + 1); i <= end; ) {
            long before = words[i];
            for (long more; (more = around(words, i) & open.words[i] & ~words[i]) != 0; ) {
                words[i] |= more;
            }
            if (words[i] == before) {
                i++;
            } else {
                end = Math.max(end, Math.min(last, i + 1));
                i = Math.max(1, i - 1);
            }
        }
        remove(from);
    }

    @Override
    void setToGrown(Bits wave, int source, Bits open) {
        wave.add(source);
        for (int i = 1; i <= last; i++) {
            words[i] = (wave.words[i] | around(wave.words, i)) & open.words[i];
        }
        wave.remove(source);
    }

    @Override
    int divide(Bits wave, int first, int second, Bits firstTerritory, Bits secondTerritory) {
        // As in NarrowBits, one front advances both players, and colour tells them apart after.
        firstTerritory.setToGrown(wave, first, this);
        long[] held = firstTerritory.words;
        long[] even = secondTerritory.words;
        long[] free = ((WideBits) firstTerritory).spare();
        long[] front = ((WideBits) secondTerritory).spare();
        long onDark = 0;
        for (int i = 1; i <= last; i++) {
            free[i] = words[i] ^ held[i];
            front[i] = held[i] ^ wave.words[i];
            onDark |= front[i] & layout.dark[i];
        }
        long light = onDark == 0 ? -1 : 0;
        boolean touchesAtOnce = firstTerritory.sides(second) != 0;
        if (layout.colour(second) - 1L == light) {
            for (int sides = sides(second) & ~firstTerritory.sides(second); sides != 0; sides &= sides - 1) {
                int cell = layout.step(second, sides);
                free[wordOf(cell)] ^= 1L << cell;
                front[wordOf(cell)] |= 1L << cell;
            }
        } else {
            front[wordOf(second)] |= 1L << second;
        }
        System.arraycopy(front, 1, even, 1, last);
        int contact = spread(front, free, even);
        for (int i = 1; i <= last; i++) {
            long taken = words[i] ^ free[i];
            even[i] = taken & ~held[i] & (even[i] ^ layout.dark[i] ^ light);
            held[i] = taken ^ even[i];
        }
        return touchesAtOnce ? 1 : contact;
    }

    /**
     * Moves {@code front} through {@code free} until it dies out, working only on the words around it.
     *
     * @param even gains the cells that are taken in an even number of rounds
     * @return the first round in which two cells of the front are neighbours, or 0
     */
    private int spread(long[] front, long[] free, long[] even) {
        int contact = 0;
        for (int round = 1, low = 1, high = last; ; round++) {
            while (low <= high && front[low] == 0) {
                low++;
            }
            if (low > high) {
                return contact;
            }
            while (front[high] == 0) {
                high--;
            }
            low = Math.max(1, low - 1);
            high = Math.min(last, high + 1);
            long isEven = (round & 1) - 1L;
            long touched = 0;
            long below = 0;
            long word = front[low];
            for (int i = low; i <= high; i++) {
                long above = front[i + 1];
                long near = around(below, word, above, stride);
                long taken = near & free[i];
                touched |= near & word;
                front[i] = taken;
                free[i] ^= taken;
                even[i] |= taken & isEven;
                below = word;
                word = above;
            }
            contact = contact == 0 && touched != 0 ? round : contact;
        }
    }

    private long[] spare() {
        if (spare.length == 0) {
            spare = new long[words.length];
        }
        return spare;
    }

    @Override
    int ceiling(int from) {
        long flip = layout.colour(from) - 1L;
        int same = 0;
        int other = 0;
        long sameEnds = 0;
        long otherEnds = 0;
        add(from);
        for (int i = 1; i <= last; i++) {
            long cells = i == wordOf(from) ? words[i] & ~(1L << from) : words[i];
            long through = twoOf(raised(i, 1), lowered(i, 1), raised(i, stride), lowered(i, stride));
            long colour = layout.dark[i] ^ flip;
            same += Long.bitCount(cells & through & colour);
            other += Long.bitCount(cells & through & ~colour);
            sameEnds |= cells & ~through & colour;
            otherEnds |= cells & ~through & ~colour;
        }
        remove(from);
        return ceiling(same, other, sameEnds, otherEnds);
    }
}
