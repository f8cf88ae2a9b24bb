package foothold.platforms.search;

import java.util.Arrays;

/**
 * A mutable set of cells, numbered by a {@link Layout}. This is the only code that depends on a board's width:
 * {@link WideBits} does each job plainly for any width, and {@link NarrowBits} does it in registers.
 */
abstract sealed class Bits permits NarrowBits, WideBits {
    /** The cells from word 1 on. The first and the last word are always 0, so that shifts need no edge cases. */
    final long[] words;

    final Layout layout;

    Bits(Layout layout) {
        this.layout = layout;
        this.words = new long[layout.dark.length];
    }

    static int wordOf(int cell) {
        return (cell >> 6) + 1;
    }

    final boolean has(int cell) {
        return (words[wordOf(cell)] >>> cell & 1) != 0;
    }

    final void add(int cell) {
        words[wordOf(cell)] |= 1L << cell;
    }

    final void remove(int cell) {
        words[wordOf(cell)] &= ~(1L << cell);
    }

    /** Returns the first cell from {@code from} on, or -1. */
    final int next(int from) {
        long rest = -1L << from;
        for (int i = wordOf(from); i < words.length; i++, rest = -1L) {
            if ((words[i] & rest) != 0) {
                return (i - 1) * Long.SIZE + Long.numberOfTrailingZeros(words[i] & rest);
            }
        }
        return -1;
    }

    /** Returns the 64 bits from {@code first} on. */
    final long window(int first) {
        int word = wordOf(first);
        return words[word] >>> first | words[word + 1] << 1 << ~first;
    }

    final void clear() {
        Arrays.fill(words, 0);
    }

    final void removeAll(Bits other) {
        for (int i = 1; i < words.length - 1; i++) {
            words[i] &= ~other.words[i];
        }
    }

    /** Returns word {@code i} of this set with {@code by} added to each cell. */
    final long raised(int i, int by) {
        return raised(words[i - 1], words[i], by);
    }

    /** Returns word {@code i} of this set with {@code by} taken from each cell. */
    final long lowered(int i, int by) {
        return lowered(words[i], words[i + 1], by);
    }

    static long raised(long below, long word, int by) {
        return word << by | below >>> -by;
    }

    static long lowered(long word, long above, int by) {
        return word >>> by | above << -by;
    }

    /** Returns the neighbours that fall in {@code word}'s place. */
    static long around(long below, long word, long above, int stride) {
        return raised(below, word, 1)
                | lowered(word, above, 1)
                | raised(below, word, stride)
                | lowered(word, above, stride);
    }

    /** Returns the sides of {@code cell} that have a cell of this set, as in {@link Ring}. */
    final int sides(int cell) {
        return ring(cell) & Ring.SIDES;
    }

    /** Returns the 3 by 3 square around {@code cell}, for {@link Ring}. */
    abstract int ring(int cell);

    abstract int count();

    /** Returns the number of pairs of neighbouring cells. */
    abstract int countLinks();

    /** Returns the number of cells that have a neighbour in {@code other}. */
    abstract int countNextTo(Bits other);

    abstract void setTo(Bits other);

    abstract void setToUnion(Bits one, Bits other);

    /** Becomes the cells of {@code open} that a player at {@code from} can reach. */
    abstract void setToReach(Bits open, int from);

    /** Becomes {@code wave} and each cell of {@code open} that is next to it or to {@code source}. */
    abstract void setToGrown(Bits wave, int source, Bits open);

    /**
     * Gives each cell of this set to the player who reaches it first, moving in turn.
     *
     * @param wave the cells that the first player already holds: none, or what {@link #setToGrown} has made of none
     * @return about how many rounds pass before the second player finds a cell taken, or 0 if it never does
     */
    abstract int divide(Bits wave, int first, int second, Bits firstTerritory, Bits secondTerritory);

    /**
     * Returns a number of moves that no path from {@code from} through this set exceeds. A path's cells alternate in
     * colour, and a cell with only one neighbour can only be its last.
     */
    abstract int ceiling(int from);

    /** Combines the cells that a path can pass through, of the start's colour and the other, with its dead ends. */
    static int ceiling(int same, int other, long sameEnds, long otherEnds) {
        int endingOnOther = 2 * Math.min(other + Long.signum(Long.bitCount(otherEnds)) - 1, same) + 1;
        int endingOnSame = 2 * Math.min(other, same + Long.signum(Long.bitCount(sameEnds)));
        return Math.max(endingOnOther, endingOnSame);
    }

    /** Returns the bits that are set in at least two of the four words. */
    static long twoOf(long a, long b, long c, long d) {
        return (a & b) | (c & d) | ((a | b) & (c | d));
    }
}
