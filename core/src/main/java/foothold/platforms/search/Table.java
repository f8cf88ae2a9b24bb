package foothold.platforms.search;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Remembers {@link TableEntry entries} within a number of bytes. Keys are whole positions, so an entry is never taken for
 * another; when there is no room, the entry that cost least work is forgotten.
 */
final class Table {
    /*
     * The hash picks a segment, and a bucket of four slots in it. Once the table is shared, a segment is read and
     * written only under its lock, so no thread sees half an entry.
     *
     * A segment starts with one bucket, and doubles while the budget lasts. Doubling adds a chunk as large as all the
     * earlier ones and moves half of the entries there, so a small search has a small table and nothing is copied or
     * left as garbage.
     *
     * A slot is a header (0 when empty), the two estimates, and the open cells' words. From its low end the header has
     * both players' cells, the lower and upper bounds, the target, and the logarithm of the work.
     */
    private static final int SLOTS = 4;
    private static final int CELL_BITS = 11;
    private static final int SCORE_BITS = 12;
    private static final int LOWER = 2 * CELL_BITS;
    private static final int UPPER = LOWER + SCORE_BITS;
    private static final int TARGET = UPPER + SCORE_BITS;
    private static final int WORK = TARGET + SCORE_BITS;
    private static final long PLAYERS = (1L << LOWER) - 1;
    private static final int KEY = 2;
    private static final int MAX_CHUNK_WORDS = 1 << 28;
    private static final int BYTES_PER_SEGMENT = 1 << 13;

    private final int keyWords;
    private final int slotWords;
    private final int bucketWords;
    private final @Nullable Segment[] segments;
    private final AtomicLong spareBytes;
    private boolean shared;

    /** {@code mostSegments} is a power of two. However small {@code bytes} is, there is one bucket. */
    Table(int keyWords, long bytes, int mostSegments) {
        this.keyWords = keyWords;
        slotWords = KEY + keyWords;
        bucketWords = SLOTS * slotWords;
        segments =
                new Segment[(int) Math.max(1, Math.min(mostSegments, Long.highestOneBit(bytes / BYTES_PER_SEGMENT)))];
        spareBytes = new AtomicLong(bytes - (long) segments.length * bucketWords * Long.BYTES);
    }

    /** Makes the table safe for threads that are started after this call. */
    void share() {
        for (int i = 0; i < segments.length; i++) {
            segment(i);
        }
        shared = true;
    }

    /**
     * Hashes {@code entry}'s position and tightens its bounds with any that are stored.
     *
     * @return whether estimates for the same target were stored, and have been copied too
     */
    boolean load(TableEntry entry) {
        entry.hash = hash(players(entry), entry.open.words, 1);
        Segment segment = segmentOf(entry);
        if (!shared) {
            return segment.load(entry);
        }
        synchronized (segment) {
            return segment.load(entry);
        }
    }

    /** Stores an entry that was loaded before, and has cost {@code work} nodes since. Stored bounds only tighten. */
    void store(TableEntry entry, long work) {
        Segment segment = segmentOf(entry);
        int cost = Long.SIZE - Long.numberOfLeadingZeros(work | 1);
        if (!shared) {
            segment.store(entry, cost);
            return;
        }
        synchronized (segment) {
            segment.store(entry, cost);
        }
    }

    private Segment segmentOf(TableEntry entry) {
        return segment((int) (entry.hash >>> 48) & (segments.length - 1));
    }

    private Segment segment(int index) {
        Segment segment = segments[index];
        if (segment == null) {
            segment = new Segment();
            segments[index] = segment;
        }
        return segment;
    }

    private static long players(TableEntry entry) {
        return (long) entry.mover << CELL_BITS | entry.other;
    }

    private long hash(long players, long[] words, int from) {
        long hash = players * 0x9E3779B97F4A7C15L;
        for (int i = 0; i < keyWords; i++) {
            hash = (hash ^ words[from + i]) * 0xBF58476D1CE4E5B9L;
            hash ^= hash >>> 31;
        }
        hash *= 0x94D049BB133111EBL;
        return hash ^ hash >>> 32;
    }

    private static int score(long header, int shift) {
        return (int) (header << (Long.SIZE - SCORE_BITS - shift) >> (Long.SIZE - SCORE_BITS));
    }

    private static long field(int score, int shift) {
        return (score & (1L << SCORE_BITS) - 1) << shift;
    }

    private final class Segment {
        /** Chunk 0 is bucket 0, and chunk i is the buckets from 2^(i-1) up to 2^i. */
        private long[][] chunks = {new long[bucketWords]};

        private int buckets = 1;
        private int used;
        private boolean mayGrow = true;

        private long[] chunk(int bucket) {
            return chunks[Integer.SIZE - Integer.numberOfLeadingZeros(bucket)];
        }

        private int offset(int bucket) {
            return (bucket ^ Integer.highestOneBit(bucket)) * bucketWords;
        }

        /** Returns the slot that holds {@code entry}'s position, or -1. */
        private int find(long[] chunk, int offset, TableEntry entry) {
            long players = players(entry);
            for (int slot = offset; slot < offset + bucketWords; slot += slotWords) {
                if ((chunk[slot] & PLAYERS) == players && chunk[slot] != 0 && hasKey(chunk, slot, entry.open.words)) {
                    return slot;
                }
            }
            return -1;
        }

        private boolean hasKey(long[] chunk, int slot, long[] words) {
            long differences = 0;
            for (int i = 0; i < keyWords; i++) {
                differences |= chunk[slot + KEY + i] ^ words[1 + i];
            }
            return differences == 0;
        }

        boolean load(TableEntry entry) {
            int bucket = (int) entry.hash & (buckets - 1);
            long[] chunk = chunk(bucket);
            int slot = find(chunk, offset(bucket), entry);
            if (slot < 0) {
                return false;
            }
            tighten(entry, chunk[slot]);
            if (score(chunk[slot], TARGET) != entry.target) {
                return false;
            }
            entry.proof = Float.intBitsToFloat((int) chunk[slot + 1]);
            entry.disproof = Float.intBitsToFloat((int) (chunk[slot + 1] >>> Integer.SIZE));
            return true;
        }

        private void tighten(TableEntry entry, long header) {
            entry.tighten(score(header, LOWER), score(header, UPPER));
        }

        void store(TableEntry entry, int cost) {
            if (mayGrow && used > buckets * (SLOTS / 2)) {
                grow();
            }
            int bucket = (int) entry.hash & (buckets - 1);
            long[] chunk = chunk(bucket);
            int slot = find(chunk, offset(bucket), entry);
            long work = cost;
            if (slot >= 0) {
                tighten(entry, chunk[slot]);
                work = Math.max(work, chunk[slot] >>> WORK);
            } else {
                slot = cheapest(chunk, offset(bucket));
                used += chunk[slot] == 0 ? 1 : 0;
                System.arraycopy(entry.open.words, 1, chunk, slot + KEY, keyWords);
            }
            chunk[slot] = players(entry)
                    | field(entry.lower, LOWER)
                    | field(entry.upper, UPPER)
                    | field(entry.target, TARGET)
                    | work << WORK;
            chunk[slot + 1] = (long) Float.floatToRawIntBits(entry.disproof) << Integer.SIZE
                    | Integer.toUnsignedLong(Float.floatToRawIntBits(entry.proof));
        }

        private int cheapest(long[] chunk, int offset) {
            int cheapest = offset;
            for (int slot = offset + slotWords; slot < offset + bucketWords; slot += slotWords) {
                cheapest = chunk[slot] >>> WORK < chunk[cheapest] >>> WORK ? slot : cheapest;
            }
            return cheapest;
        }

        private void grow() {
            long words = (long) buckets * bucketWords;
            long bytes = words * Long.BYTES;
            mayGrow = words <= MAX_CHUNK_WORDS
                    && spareBytes.getAndUpdate(spare -> spare >= bytes ? spare - bytes : spare) >= bytes;
            if (!mayGrow) {
                return;
            }
            long[] upperHalf;
            try {
                upperHalf = new long[(int) words];
                chunks = Arrays.copyOf(chunks, chunks.length + 1);
            } catch (OutOfMemoryError full) {
                // The budget promised more than the heap has. The table stays as it is, which is only slower.
                spareBytes.set(0);
                mayGrow = false;
                return;
            }
            chunks[chunks.length - 1] = upperHalf;
            for (int bucket = 0; bucket < buckets; bucket++) {
                long[] chunk = chunk(bucket);
                int to = bucket * bucketWords;
                for (int slot = offset(bucket), end = slot + bucketWords; slot < end; slot += slotWords) {
                    if (chunk[slot] != 0 && (hash(chunk[slot] & PLAYERS, chunk, slot + KEY) & buckets) != 0) {
                        System.arraycopy(chunk, slot, upperHalf, to, slotWords);
                        chunk[slot] = 0;
                        to += slotWords;
                    }
                }
            }
            buckets *= 2;
        }
    }
}
