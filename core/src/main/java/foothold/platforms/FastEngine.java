package foothold.platforms;

import foothold.grid.Direction;
import foothold.platforms.search.Prover;
import foothold.platforms.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/** Finds a length by yes-or-no questions to a {@link Prover}: first who wins, then how soon. */
final class FastEngine implements Engine {
    /** Up to this many platforms the winner is cheap to find, whatever the length. */
    private static final int FEW_PLATFORMS = 128;

    /** Most first proofs are within this many steps of the true length. */
    private static final int NARROW_STEPS = 6;

    /** What each move gets in its first turn: a few hundredths of a second. */
    private static final long FIRST_TURN_NODES = 50_000;

    private final SearchMonitor monitor;
    private final Session session;
    private final Prover prover;

    FastEngine(Position root, Prover.Options options, Session session, SearchMonitor monitor) {
        this.monitor = monitor;
        this.session = session;
        prover = session.take(root, options);
        prover.spend(monitor);
    }

    @Override
    public void finish() {
        session.keep(prover);
    }

    @Override
    public int length(Position position) {
        if (needsNoSearch(position)) {
            // Leaving a shared cell drops the opponent.
            int length = position.legalMoves().isEmpty() ? 0 : 1;
            monitor.prove(position, length, length);
            return length;
        }
        // A short game on a large board is found far sooner by looking for one.
        int least = 0;
        int platforms = position.platformCount();
        for (int within = 4; platforms > FEW_PLATFORMS && within <= platforms / 4; within *= 2) {
            int bound = bound(position, Score.win(within));
            if (bound >= Score.win(within)) {
                return shorten(position, least + 1, Score.length(bound));
            }
            bound = bound(position, Score.loss(within) + 1);
            if (bound <= Score.loss(within)) {
                return shorten(position, least + 2, Score.length(bound));
            }
            least = within;
            monitor.prove(position, new Bounds(Optional.empty(), least + 1, platforms - 1));
        }
        int bound = bound(position, Score.ANY_WIN);
        return shorten(position, least + (bound > 0 ? 1 : 2), Score.length(bound));
    }

    /**
     * Narrows the length from the top. Showing that the winner can be quicker reuses most of the last proof, while
     * showing that it cannot is a new one, so that is best done once. Steps widen while the winner keeps succeeding.
     */
    private int shorten(Position position, int least, int most) {
        boolean moverWins = most % 2 == 1;
        int min = least;
        int max = most;
        for (int successes = 0; min < max; ) {
            monitor.prove(position, min, max);
            int step = 2 << Math.max(0, successes - NARROW_STEPS);
            int within = max - Math.min(step, (max - min + 2) / 4 * 2);
            int target = moverWins ? Score.win(within) : Score.loss(within) + 1;
            int bound = bound(position, target);
            if (bound >= target == moverWins) {
                max = Score.length(bound);
                successes++;
            } else {
                min = Score.length(bound);
                successes = 0;
            }
        }
        monitor.prove(position, max, max);
        return max;
    }

    /** The moves take turns, each twice as long as the last, so that a hard one does not hold back the others. */
    @Override
    public void rateMoves(Position position, ObjIntConsumer<Direction> listener) {
        List<Direction> waiting = new ArrayList<>(position.legalMoves());
        for (long turn = FIRST_TURN_NODES; !waiting.isEmpty(); turn *= 2) {
            for (Direction move : List.copyOf(waiting)) {
                Position next = position.play(move);
                OptionalInt length = monitor.within(waiting.size() > 1 ? turn : Long.MAX_VALUE, () -> length(next));
                if (length.isPresent()) {
                    waiting.remove(move);
                    listener.accept(move, length.getAsInt());
                }
            }
        }
    }

    @Override
    public boolean isBestMove(Position position, Direction move, int length) {
        Position next = position.play(move);
        if (needsNoSearch(next)) {
            return length(next) == length - 1;
        }
        // No move leaves the opponent less than the best one does, so one question tells whether this leaves more.
        int more = Score.of(length - 1) + 1;
        return bound(next, more) < more;
    }

    private int bound(Position position, int target) {
        Player mover = position.mover();
        return prover.bound(position.board(), position.cellOf(mover), position.cellOf(mover.opponent()), target);
    }

    private static boolean needsNoSearch(Position position) {
        return position.cellOf(Player.A).equals(position.cellOf(Player.B))
                || position.legalMoves().isEmpty();
    }
}
