package foothold.platforms.search;

/** One player of a {@link Race}. Racers are made once and used again, so that a race allocates nothing. */
final class Racer {
    /** The open cells on this player's side. A race starts only once the other player can reach none of them. */
    final Bits region;

    int cell;

    /**
     * For the walker, the moves that took it to {@code cell}. For its rival, whose moves are all still to come, those
     * that it is granted however small its region.
     */
    int moves;

    Racer(Layout layout) {
        region = layout.newBits();
    }

    void place(int cell, int moves) {
        this.cell = cell;
        this.moves = moves;
    }
}
