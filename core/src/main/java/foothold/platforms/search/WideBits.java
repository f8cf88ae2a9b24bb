package foothold.platforms.search;

import java.util.Arrays;

/** A set of cells on a board of any size. */
final class WideBits extends Bits {
    private final int stride;
    private final int last;
    private final long[] gains;
    private long blocked;

    WideBits(Layout layout) {
        super(layout);
        stride = layout.stride();
        last = words.length - 2;
        gains = new long[words.length];
    }

    private static long raised(long[] words, int i, int by) {
        return words[i] << by | words[i - 1] >>> -by;
    }

    private static long lowered(long[] words, int i, int by) {
        return words[i] >>> by | words[i + 1] << -by;
    }

    /** Returns word {@code i} of the neighbours of {@code cells}. */
    private long around(long[] cells, int i) {
        return raised(cells, i, 1) | lowered(cells, i, 1) | raised(cells, i, stride) | lowered(cells, i, stride);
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
            links += Long.bitCount(words[i] & raised(words, i, 1)) + Long.bitCount(words[i] & raised(words, i, stride));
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
        Arrays.fill(words, 0);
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
        firstTerritory.setTo(wave);
        firstTerritory.add(first);
        Arrays.fill(secondTerritory.words, 0);
        secondTerritory.add(second);
        int contact = 0;
        long firstChanged = everyWord();
        long secondChanged = everyWord();
        for (int round = 1; (firstChanged | secondChanged) != 0; round++) {
            firstChanged = advance(firstTerritory.words, firstChanged, secondTerritory.words);
            blocked = 0;
            secondChanged = advance(secondTerritory.words, secondChanged, firstTerritory.words);
            contact = contact == 0 && blocked != 0 ? round : contact;
        }
        firstTerritory.remove(first);
        secondTerritory.remove(second);
        return contact;
    }

    private long everyWord() {
        return ((1L << last) - 1) << 1;
    }

    /**
     * Grows {@code mine} by one move into this set, and notes in {@link #blocked} where {@code yours} is in the way.
     *
     * @param changed a bit for each word that grew last time; only those and their neighbours can grow now
     * @return a bit for each word that grew
     */
    private long advance(long[] mine, long changed, long[] yours) {
        long grown = 0;
        for (long todo = (changed | changed << 1 | changed >>> 1) & everyWord(); todo != 0; todo &= todo - 1) {
            int i = Long.numberOfTrailingZeros(todo);
            long next = around(mine, i) & words[i] & ~mine[i];
            blocked |= next & yours[i];
            gains[i] = next & ~yours[i];
            grown |= gains[i] == 0 ? 0 : 1L << i;
        }
        for (long todo = grown; todo != 0; todo &= todo - 1) {
            int i = Long.numberOfTrailingZeros(todo);
            mine[i] |= gains[i];
        }
        return grown;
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
            long through = twoOf(
                    raised(words, i, 1), lowered(words, i, 1), raised(words, i, stride), lowered(words, i, stride));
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
