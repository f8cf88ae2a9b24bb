package foothold.app.explain.game;

import foothold.grid.Direction;
import foothold.platforms.Analysis;
import foothold.platforms.Bounds;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Makes the explanations of one game, and has the solver analyse no position twice. An explanation stops when any of
 * its searches does, and then has the bounds of the position that it is about. An analyst is for one thread.
 */
public final class Analyst {
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Bounds bounds;

        Stop(Bounds bounds) {
            super(null, null, false, false);
            this.bounds = bounds;
        }
    }

    private final PlatformSolver solver;
    private final Map<Position, Analysis> analyses = new HashMap<>();
    private final Map<Position, Outcome> outcomes = new HashMap<>();
    private long nodes;

    /** Give the solver a {@link foothold.platforms.Session}, or each search starts from nothing. */
    public Analyst(PlatformSolver solver) {
        this.solver = solver;
    }

    public Result<GameExplanation> explain(Position position) {
        return explain(position, move -> {});
    }

    /** Tells {@code listener} each move's outcome as it is proved, unless the position was analysed before. */
    public Result<GameExplanation> explain(Position position, Consumer<MoveOutcome> listener) {
        return about(position, () -> GameExplanation.of(position, analyse(position, listener)));
    }

    /**
     * Reviews both players' {@code moves}.
     *
     * @throws foothold.app.text.UserError naming the first illegal move, before any search
     */
    public Result<Review> review(Position start, List<Direction> moves) {
        List<Ply> game = Ply.play(start, moves);
        return about(start, () -> Review.of(start, game, this::solve));
    }

    public Result<MinimaxTree> tree(Position root, int depth) {
        return about(root, () -> MinimaxTree.of(root, depth, this::analyse));
    }

    /**
     * Returns the node that {@code path} leads to from {@code root}, with its children. That node counts as best. If
     * the search stops, the bounds are of the moves left at that node.
     *
     * @throws foothold.app.text.UserError if the path has an illegal move
     */
    public Result<TreeNode> expand(Position root, List<Direction> path) {
        Position position = Ply.end(root, Ply.play(root, path));
        return about(position, () -> TreeNode.expanded(path, position, true, analyse(position)));
    }

    /** {@code explanation} must search its subject first. */
    private <T> Result<T> about(Position subject, Supplier<T> explanation) {
        try {
            T answer = explanation.get();
            return new Result.Proved<>(answer, nodes);
        } catch (Stop stop) {
            Outcome known = outcomes.get(subject);
            return new Result.Stopped<>(known == null ? stop.bounds : exactly(known), nodes);
        }
    }

    private Outcome solve(Position position) {
        return outcomes.computeIfAbsent(position, same -> proved(solver.solve(position)));
    }

    private Analysis analyse(Position position) {
        return analyse(position, move -> {});
    }

    private Analysis analyse(Position position, Consumer<MoveOutcome> listener) {
        return analyses.computeIfAbsent(position, same -> search(position, listener));
    }

    private Analysis search(Position position, Consumer<MoveOutcome> listener) {
        Analysis analysis = proved(solver.analyse(position, listener));
        Outcome outcome = analysis.outcome();
        outcomes.put(position, outcome);
        for (Ply ply : Ply.play(position, analysis.bestLine())) {
            outcomes.put(ply.after(), new Outcome(outcome.winner(), outcome.length() - ply.number()));
        }
        return analysis;
    }

    private <T> T proved(Result<T> result) {
        nodes += result.nodes();
        if (result instanceof Result.Stopped<T> stopped) {
            throw new Stop(stopped.bounds());
        }
        return result.orElseThrow();
    }

    private static Bounds exactly(Outcome outcome) {
        return new Bounds(Optional.of(outcome.winner()), outcome.length(), outcome.length());
    }
}
