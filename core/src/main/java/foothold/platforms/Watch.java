package foothold.platforms;

import java.time.Duration;
import java.util.Optional;

/** Follows one call on the caller's thread: counts nodes, keeps what is proved, reports, and enforces the budget. */
final class Watch {
    private static final long REPORT_NANOS = 100_000_000;

    /** Unwinds a search that must stop. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private final Budget budget;
    private final Position root;
    private final long start = System.nanoTime();
    private long nextReport = REPORT_NANOS;
    private long nodes;
    private Optional<Bounds> proved = Optional.empty();

    Watch(Budget budget, Position root) {
        this.budget = budget;
        this.root = root;
    }

    long nodes() {
        return nodes;
    }

    void count(long visited) {
        nodes += visited;
    }

    /** Returns how many nodes a search may visit before its next {@link #check}, given its usual {@code stride}. */
    long allowance(int stride) {
        return Math.min(stride, budget.nodes() - nodes);
    }

    /** Reports progress if that is due, and throws {@link Stop} if the search may not go on. */
    void check() {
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
    }

    /** Notes that the game from {@code position} lasts from {@code min} to {@code max} moves, both of its parity. */
    void prove(Position position, int min, int max) {
        if (position.equals(root)) {
            proved = Optional.of(
                    new Bounds(Optional.of(Outcome.of(root.mover(), min).winner()), min, max));
        }
    }

    Bounds bounds() {
        return proved.orElseGet(() -> {
            int platforms = 0;
            for (int[] row : root.board()) {
                for (int cell : row) {
                    platforms += cell;
                }
            }
            // Each move removes a platform, and the last move needs one to land on.
            return new Bounds(Optional.empty(), root.legalMoves().isEmpty() ? 0 : 1, platforms - 1);
        });
    }
}
