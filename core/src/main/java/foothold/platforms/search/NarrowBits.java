package foothold.platforms.search;

/** A set of cells in three words, which is enough for 13 by 13. The loops of {@link WideBits} are unrolled. */
final class NarrowBits extends Bits {
    static final int WORDS = 3;

    private final int stride;

    NarrowBits(Layout layout) {
        super(layout);
        stride = layout.stride();
    }

    // The three words of the set that holds only one cell, found without a branch.

    private static long only1(int cell) {
        return 1L << cell & (cell - 64) >> 31;
    }

    private static long only2(int cell) {
        return 1L << cell & -(cell >> 6 & 1);
    }

    private static long only3(int cell) {
        return 1L << cell & -(cell >> 7);
    }

    @Override
    int ring(int cell) {
        long square = window(cell - stride - 1); // the stride is at most 14, so all three rows fit
        return (int) ((square & 7) | (square >>> stride & 7) << 3 | (square >>> (2 * stride) & 7) << 6);
    }

    @Override
    int count() {
        return count(words[1], words[2], words[3]);
    }

    private static int count(long w1, long w2, long w3) {
        return Long.bitCount(w1) + Long.bitCount(w2) + Long.bitCount(w3);
    }

    @Override
    int countLinks() {
        long w1 = words[1], w2 = words[2], w3 = words[3];
        return count(w1 & w1 << 1, w2 & raised(w1, w2, 1), w3 & raised(w2, w3, 1))
                + count(w1 & w1 << stride, w2 & raised(w1, w2, stride), w3 & raised(w2, w3, stride));
    }

    @Override
    int countNextTo(Bits other) {
        long o1 = other.words[1], o2 = other.words[2], o3 = other.words[3];
        return count(
                words[1] & around(0, o1, o2, stride),
                words[2] & around(o1, o2, o3, stride),
                words[3] & around(o2, o3, 0, stride));
    }

    private static void set(Bits bits, long w1, long w2, long w3) {
        bits.words[3] = w3;
        bits.words[2] = w2;
        bits.words[1] = w1;
    }

    @Override
    void setTo(Bits other) {
        set(this, other.words[1], other.words[2], other.words[3]);
    }

    @Override
    void setToUnion(Bits one, Bits other) {
        set(this, one.words[1] | other.words[1], one.words[2] | other.words[2], one.words[3] | other.words[3]);
    }

    @Override
    void setToReach(Bits open, int from) {
        long free1 = open.words[1], free2 = open.words[2], free3 = open.words[3];
        long a1 = only1(from), a2 = only2(from), a3 = only3(from);
        do {
            long n1 = around(0, a1, a2, stride), n2 = around(a1, a2, a3, stride), n3 = around(a2, a3, 0, stride);
            a1 = n1 & free1;
            free1 ^= a1;
            a2 = n2 & free2;
            free2 ^= a2;
            a3 = n3 & free3;
            free3 ^= a3;
        } while ((a1 | a2 | a3) != 0);
        set(this, open.words[1] ^ free1, open.words[2] ^ free2, open.words[3] ^ free3);
    }

    @Override
    void setToGrown(Bits wave, int source, Bits open) {
        long a1 = wave.words[1] | only1(source), a2 = wave.words[2] | only2(source), a3 = wave.words[3] | only3(source);
        set(
                this,
                (a1 | around(0, a1, a2, stride)) & open.words[1],
                (a2 | around(a1, a2, a3, stride)) & open.words[2],
                (a3 | around(a2, a3, 0, stride)) & open.words[3]);
    }

    @Override
    int divide(Bits wave, int first, int second, Bits firstTerritory, Bits secondTerritory) {
        // The cells that a player takes in one round are all of one colour. Once the two players' are of different
        // colours they cannot want the same cell, so one front can advance both, and colour tells them apart after.
        firstTerritory.setToGrown(wave, first, this);
        long[] held = firstTerritory.words;
        long free1 = words[1] ^ held[1], free2 = words[2] ^ held[2], free3 = words[3] ^ held[3];
        long a1 = held[1] ^ wave.words[1], a2 = held[2] ^ wave.words[2], a3 = held[3] ^ wave.words[3];
        long b1 = only1(second), b2 = only2(second), b3 = only3(second);
        long[] dark = layout.dark;
        long light = ((a1 & dark[1]) | (a2 & dark[2]) | (a3 & dark[3])) == 0 ? -1 : 0;
        boolean touchesAtOnce = firstTerritory.sides(second) != 0;
        if (layout.colour(second) - 1L == light) {
            long n1 = around(0, b1, b2, stride), n2 = around(b1, b2, b3, stride), n3 = around(b2, b3, 0, stride);
            b1 = n1 & free1;
            free1 ^= b1;
            b2 = n2 & free2;
            free2 ^= b2;
            b3 = n3 & free3;
            free3 ^= b3;
        }
        long front1 = a1 | b1, front2 = a2 | b2, front3 = a3 | b3;
        long even1 = front1, even2 = front2, even3 = front3;
        long touched = 0;
        int contact = 1;
        long isEven = 0;
        // This loop is a third of the whole search, so it has a shorter form for when the third word is not in play.
        for (; (free3 | front3) == 0 && (front1 | front2) != 0; isEven = ~isEven) {
            long n1 = around(0, front1, front2, stride);
            long n2 = around(front1, front2, 0, stride);
            touched |= (n1 & front1) | (n2 & front2);
            contact += 1 - (int) ((touched | -touched) >>> 63);
            front1 = n1 & free1;
            free1 ^= front1;
            front2 = n2 & free2;
            free2 ^= front2;
            even1 |= front1 & isEven;
            even2 |= front2 & isEven;
        }
        for (; (front1 | front2 | front3) != 0; isEven = ~isEven) {
            long n1 = around(0, front1, front2, stride);
            long n2 = around(front1, front2, front3, stride);
            long n3 = around(front2, front3, 0, stride);
            touched |= (n1 & front1) | (n2 & front2) | (n3 & front3);
            contact += 1 - (int) ((touched | -touched) >>> 63);
            front1 = n1 & free1;
            free1 ^= front1;
            front2 = n2 & free2;
            free2 ^= front2;
            front3 = n3 & free3;
            free3 ^= front3;
            even1 |= front1 & isEven;
            even2 |= front2 & isEven;
            even3 |= front3 & isEven;
        }
        long taken1 = words[1] ^ free1, taken2 = words[2] ^ free2, taken3 = words[3] ^ free3;
        long second1 = taken1 & ~held[1] & (even1 ^ dark[1] ^ light);
        long second2 = taken2 & ~held[2] & (even2 ^ dark[2] ^ light);
        long second3 = taken3 & ~held[3] & (even3 ^ dark[3] ^ light);
        set(secondTerritory, second1, second2, second3);
        set(firstTerritory, taken1 ^ second1, taken2 ^ second2, taken3 ^ second3);
        return touchesAtOnce ? 1 : touched == 0 ? 0 : contact;
    }

    @Override
    int ceiling(int from) {
        long w1 = words[1], w2 = words[2], w3 = words[3];
        long a1 = w1 | only1(from), a2 = w2 | only2(from), a3 = w3 | only3(from);
        long t1 = w1 & through(0, a1, a2), t2 = w2 & through(a1, a2, a3), t3 = w3 & through(a2, a3, 0);
        long flip = layout.colour(from) - 1L;
        long c1 = layout.dark[1] ^ flip, c2 = layout.dark[2] ^ flip, c3 = layout.dark[3] ^ flip;
        long e1 = w1 ^ t1, e2 = w2 ^ t2, e3 = w3 ^ t3;
        return ceiling(
                count(t1 & c1, t2 & c2, t3 & c3),
                count(t1 & ~c1, t2 & ~c2, t3 & ~c3),
                (e1 & c1) | (e2 & c2) | (e3 & c3),
                (e1 & ~c1) | (e2 & ~c2) | (e3 & ~c3));
    }

    private long through(long below, long word, long above) {
        return twoOf(
                raised(below, word, 1),
                lowered(word, above, 1),
                raised(below, word, stride),
                lowered(word, above, stride));
    }
}
