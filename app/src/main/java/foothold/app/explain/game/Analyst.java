package foothold.app.explain.game;

import foothold.grid.Direction;
import foothold.platforms.Analysis;
import foothold.platforms.Bounds;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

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
    private long nodes;

    public Analyst(PlatformSolver solver) {
        this.solver = solver;
    }

    public Result<GameExplanation> explain(Position position) {
        return about(position, analysis -> GameExplanation.of(position, analysis));
    }

    /**
     * Reviews both players' {@code moves}.
     *
     * @throws foothold.app.text.UserError naming the first illegal move, before any search
     */
    public Result<Review> review(Position start, List<Direction> moves) {
        List<Ply> game = Ply.play(start, moves);
        return about(start, analysis -> Review.of(start, game, this::analyse));
    }

    public Result<MinimaxTree> tree(Position root, int depth) {
        return about(root, analysis -> MinimaxTree.of(root, depth, this::analyse));
    }

    /**
     * Returns the node that {@code path} leads to from {@code root}, with its children. That node counts as best. If
     * the search stops, the bounds are of the moves left at that node.
     *
     * @throws foothold.app.text.UserError if the path has an illegal move
     */
    public Result<TreeNode> expand(Position root, List<Direction> path) {
        Position position = Ply.end(root, Ply.play(root, path));
        return about(position, analysis -> TreeNode.expanded(path, position, true, analysis));
    }

    private <T> Result<T> about(Position subject, Function<Analysis, T> explanation) {
        try {
            T answer = explanation.apply(analyse(subject));
            return new Result.Proved<>(answer, nodes);
        } catch (Stop stop) {
            Analysis known = analyses.get(subject);
            return new Result.Stopped<>(known == null ? stop.bounds : exactly(known.outcome()), nodes);
        }
    }

    private Analysis analyse(Position position) {
        return analyses.computeIfAbsent(position, this::search);
    }

    private Analysis search(Position position) {
        Result<Analysis> result = solver.analyse(position);
        nodes += result.nodes();
        if (result instanceof Result.Stopped<Analysis> stopped) {
            throw new Stop(stopped.bounds());
        }
        return result.orElseThrow();
    }

    private static Bounds exactly(Outcome outcome) {
        return new Bounds(Optional.of(outcome.winner()), outcome.length(), outcome.length());
    }
}
