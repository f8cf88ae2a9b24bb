package foothold.platforms.search;

/** Up to four cells in order of a key, packed in a {@code long} so that sorting them allocates nothing. */
final class MoveOrder {
    static final long EMPTY = 0;
    static final int MAX_KEY = (1 << 13) - 2;

    private static final int SIDE_BITS = 3;

    private MoveOrder() {}

    /** Returns {@code order} with the lowest of {@code sides} added. Lower keys, from 0 to MAX_KEY, come first. */
    static long with(long order, int sides, int key) {
        long move = (key + 1L) << SIDE_BITS | Integer.numberOfTrailingZeros(sides);
        int shift = 0;
        while ((char) (order >>> shift) != 0 && (char) (order >>> shift) < move) {
            shift += Character.SIZE;
        }
        long before = order & (1L << shift) - 1;
        return before | move << shift | (order ^ before) << Character.SIZE;
    }

    /** Returns the first move's side, as in {@link Ring}. */
    static int first(long order) {
        return 1 << ((int) order & (1 << SIDE_BITS) - 1);
    }

    static long rest(long order) {
        return order >>> Character.SIZE;
    }
}
