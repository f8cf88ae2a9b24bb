package foothold.platforms;

import foothold.platforms.search.NodeBudget;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntSupplier;

/** Follows one call on the caller's thread: counts nodes, keeps what is proved, reports, and enforces the budget. */
final class SearchMonitor implements NodeBudget {
    private static final long REPORT_NANOS = 100_000_000;

    /** Unwinds a search that must stop. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** Unwinds a search whose turn is over. */
    private static final class Pause extends RuntimeException {
        private static final long serialVersionUID = 1;

        Pause() {
            super(null, null, false, false);
        }
    }

    private final Budget budget;
    private final Position root;
    private final long start = System.nanoTime();
    private long nextReport = REPORT_NANOS;
    private long nodes;
    private long turnEnds = Long.MAX_VALUE;
    private Bounds proved;

    SearchMonitor(Budget budget, Position root) {
        this.budget = budget;
        this.root = root;
        // Each move removes a platform, and the last move needs one to land on.
        proved = new Bounds(Optional.empty(), 0, Math.max(0, root.platformCount() - 1));
    }

    long nodes() {
        return nodes;
    }

    @Override
    public void count(long visited) {
        nodes += visited;
    }

    /** Reports progress if that is due, and throws {@link Stop} if the search may not go on. */
    @Override
    public long check() {
        long elapsed = System.nanoTime() - start;
        if (elapsed >= nextReport) {
            nextReport = elapsed + REPORT_NANOS;
            budget.listener().accept(new Progress(Duration.ofNanos(elapsed), nodes, bounds()));
        }
        if (elapsed >= budget.nanos()
                || nodes >= budget.nodes()
                || budget.cancelled().getAsBoolean()
                || Thread.currentThread().isInterrupted()) {
            throw new Stop();
        }
        if (nodes >= turnEnds) {
            throw new Pause();
        }
        return budget.nodes() - nodes;
    }

    /** Returns what {@code search} finds, or nothing if that takes more than about {@code turn} nodes. */
    OptionalInt within(long turn, IntSupplier search) {
        turnEnds = nodes + Math.min(turn, Long.MAX_VALUE - nodes);
        try {
            return OptionalInt.of(search.getAsInt());
        } catch (Pause pause) {
            return OptionalInt.empty();
        } finally {
            turnEnds = Long.MAX_VALUE;
        }
    }

    /** Notes that the game from {@code position} lasts from {@code min} to {@code max} moves, both of its parity. */
    void prove(Position position, int min, int max) {
        prove(position, new Bounds(Optional.of(Outcome.of(position.mover(), min).winner()), min, max));
    }

    void prove(Position position, Bounds bounds) {
        if (position.equals(root)) {
            proved = bounds;
        }
    }

    Bounds bounds() {
        return proved;
    }
}
