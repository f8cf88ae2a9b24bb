package foothold.platforms.search;

/** A position and what is known about it, in the form that a {@link Table} loads and stores. */
class TableEntry {
    final Bits open;
    int mover;
    int other;

    /** Set by {@link Table#load}, and kept for {@link Table#store}. */
    long hash;

    /** Proved: the value is from {@code lower} to {@code upper}. */
    int lower;

    int upper;

    /** The question being asked: is the value at least this? */
    int target;

    /** Estimates of the work left to answer yes, and to answer no. They steer the search and prove nothing. */
    float proof;

    float disproof;

    TableEntry(Layout layout) {
        open = layout.newBits();
    }

    final void forgetBounds() {
        lower = -Score.BEST;
        upper = Score.BEST;
    }

    /**
     * Adds two proved bounds to those that are known.
     *
     * @throws IllegalStateException if they contradict each other, which only a fault in the search could cause
     */
    final void tighten(int atLeast, int atMost) {
        lower = Math.max(lower, atLeast);
        upper = Math.min(upper, atMost);
        if (lower > upper) {
            throw new IllegalStateException("The search proved a value to be from " + lower + " to " + upper);
        }
    }

    final boolean isSolved() {
        return lower >= target || upper < target;
    }
}
