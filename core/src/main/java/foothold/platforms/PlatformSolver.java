package foothold.platforms;

import foothold.grid.Direction;
import foothold.platforms.search.CutOff;
import foothold.platforms.search.Prover;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Solves the platform game exactly.
 *
 * <pre>{@code
 * Result<Outcome> result = PlatformSolver.fast().withTimeout(Duration.ofSeconds(5)).solve(position);
 * }</pre>
 *
 * <p>A solver is immutable and safe to share between threads: each {@code with} method returns a new one, and each
 * call has a budget of its own, and a table too unless there is a {@link Session}. Interrupting the calling thread stops
 * a search and leaves the thread's flag set.
 */
public final class PlatformSolver {
    /** Makes the engine for one call. */
    interface Method {
        Engine start(Position root, Budget budget, SearchMonitor monitor);
    }

    /** A few milliseconds of search, which is far longer than starting a thread takes. */
    private static final long SOLO_NODES = 8192;

    private static final Set<CutOff> EVERY_CUT_OFF = EnumSet.allOf(CutOff.class);
    private static final PlatformSolver FAST = new PlatformSolver(PlatformSolver::startFast, Budget.DEFAULT);
    private static final PlatformSolver TEXTBOOK =
            new PlatformSolver((root, budget, monitor) -> new TextbookMinimax(monitor), Budget.DEFAULT);

    private final Method method;
    private final Budget budget;

    PlatformSolver(Method method, Budget budget) {
        this.method = method;
        this.budget = budget;
    }

    private static Engine startFast(Position root, Budget budget, SearchMonitor monitor) {
        Prover.Options options = new Prover.Options(budget.bytes(), budget.threads(), SOLO_NODES, EVERY_CUT_OFF);
        return new FastEngine(root, options, budget.session().get(), monitor);
    }

    /** Returns the pruned search, with no time limit, every core, and up to a quarter of the heap. */
    public static PlatformSolver fast() {
        return FAST;
    }

    /** Returns unpruned minimax, which uses one thread and no table. It is practical up to about 6 by 6. */
    public static PlatformSolver textbook() {
        return TEXTBOOK;
    }

    /**
     * Returns a solver that stops each call after {@code timeout}.
     *
     * @throws IllegalArgumentException if the timeout is negative
     */
    public PlatformSolver withTimeout(Duration timeout) {
        require(!timeout.isNegative(), "timeout is %s, and it cannot be negative", timeout);
        long nanos = timeout.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? timeout.toNanos() : Long.MAX_VALUE;
        return new PlatformSolver(method, budget.withNanos(nanos));
    }

    /**
     * Returns a solver that stops each call after about {@code nodes} positions.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    public PlatformSolver withNodeLimit(long nodes) {
        require(nodes >= 0, "nodes is %s, and it cannot be negative", nodes);
        return new PlatformSolver(method, budget.withNodes(nodes));
    }

    /**
     * Returns a solver whose table takes at most {@code bytes} in each call. The table starts small and grows with
     * the search. A full table, or a heap with no room for a larger one, slows the search and never changes an answer.
     *
     * @throws IllegalArgumentException if the size is negative
     */
    public PlatformSolver withMemory(long bytes) {
        require(bytes >= 0, "bytes is %s, and it cannot be negative", bytes);
        return new PlatformSolver(method, budget.withBytes(bytes));
    }

    /**
     * Returns a solver that searches on up to {@code threads} threads, the caller's among them. The others start only
     * once a search has proved long, and have ended when the call returns. Answers do not depend on their number.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 256
     */
    public PlatformSolver withThreads(int threads) {
        require(threads >= 1 && threads <= Budget.MAX_THREADS, "threads is %s, and it must be from 1 to 256", threads);
        return new PlatformSolver(method, budget.withThreads(threads));
    }

    /** Returns a solver that stops once {@code cancelled} is true. It asks often, on the calling thread. */
    public PlatformSolver withCancellation(BooleanSupplier cancelled) {
        return new PlatformSolver(method, budget.withCancelled(Objects.requireNonNull(cancelled)));
    }

    /** Returns a solver that tells {@code listener} its progress about ten times a second, on the calling thread. */
    public PlatformSolver withProgress(Consumer<Progress> listener) {
        return new PlatformSolver(method, budget.withListener(Objects.requireNonNull(listener)));
    }

    /** Returns a solver whose calls keep their table in {@code session}. The textbook method has none to keep. */
    public PlatformSolver withSession(Session session) {
        Objects.requireNonNull(session);
        return new PlatformSolver(method, budget.withSession(() -> session));
    }

    /** Finds the winner and the length. */
    public Result<Outcome> solve(Position position) {
        return run(position, engine -> Outcome.of(position.mover(), engine.length(position)));
    }

    /** Finds the winner and the length, each legal move's outcome, and the best line. */
    public Result<Analysis> analyse(Position position) {
        return analyse(position, move -> {});
    }

    /**
     * As {@link #analyse(Position)}, and tells {@code listener} each move's outcome as soon as it is proved, on the
     * calling thread. Easy moves come first, and what it has been told holds even if the search is then stopped.
     */
    public Result<Analysis> analyse(Position position, Consumer<MoveOutcome> listener) {
        Objects.requireNonNull(listener);
        return run(position, engine -> {
            int length = engine.length(position);
            Map<Direction, MoveOutcome> moves = new EnumMap<>(Direction.class);
            engine.rateMoves(position, (move, left) -> {
                MoveOutcome proved = new MoveOutcome(move, Outcome.of(position.mover(), left + 1));
                moves.put(move, proved);
                listener.accept(proved);
            });
            return new Analysis(
                    Outcome.of(position.mover(), length),
                    List.copyOf(moves.values()),
                    bestLine(engine, position, length));
        });
    }

    private <T> Result<T> run(Position position, Function<Engine, T> question) {
        SearchMonitor monitor = new SearchMonitor(budget, position);
        Engine engine = method.start(position, budget, monitor);
        Result<T> result;
        try {
            T answer = question.apply(engine);
            result = new Result.Proved<>(answer, monitor.nodes());
        } catch (SearchMonitor.Stop stop) {
            result = new Result.Stopped<>(monitor.bounds(), monitor.nodes());
        }
        engine.finish();
        return result;
    }

    private static List<Direction> bestLine(Engine engine, Position start, int length) {
        List<Direction> line = new ArrayList<>();
        Position position = start;
        for (int left = length; left > 0; left--) {
            Direction move = firstBestMove(engine, position, left);
            line.add(move);
            position = position.play(move);
        }
        return line;
    }

    private static Direction firstBestMove(Engine engine, Position position, int length) {
        List<Direction> moves = position.legalMoves();
        // Some move is best, so the last one needs no proof.
        for (Direction move : moves.subList(0, moves.size() - 1)) {
            if (engine.isBestMove(position, move, length)) {
                return move;
            }
        }
        return moves.get(moves.size() - 1);
    }

    private static void require(boolean holds, String complaint, Object value) {
        if (!holds) {
            throw new IllegalArgumentException(String.format(complaint, value));
        }
    }
}
