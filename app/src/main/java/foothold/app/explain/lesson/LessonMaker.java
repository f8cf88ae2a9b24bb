package foothold.app.explain.lesson;

import foothold.app.explain.compare.Comparison;
import foothold.app.explain.game.Analyst;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.Ply;
import foothold.app.explain.lesson.Lesson.Section;
import foothold.app.explain.maze.MazeExplanation;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.maze.MazeAnswer;
import foothold.maze.MazeSolver;
import foothold.platforms.Bounds;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import foothold.platforms.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Works out, for one case at a time, all that {@code explain} was asked for.
 *
 * @param treeDepth the depth of a board's minimax tree, if one is wanted
 * @param played the moves of a game to review on each board
 * @param compare whether to compare the methods
 * @param timeout the seconds that a board's explanation, review and tree share, or 0 for no limit
 */
public record LessonMaker(
        Optional<Integer> treeDepth,
        Optional<List<Direction>> played,
        boolean compare,
        PlatformSolver fast,
        PlatformSolver textbook,
        double timeout) {
    public Lesson<MazeAnswer> explain(Maze maze) {
        long start = System.nanoTime();
        MazeAnswer answer = MazeSolver.solve(maze);
        long nanos = System.nanoTime() - start;
        List<Section> sections = new ArrayList<>(List.of(Section.of(MazeExplanation.of(maze, answer))));
        if (compare) {
            sections.add(Section.of(Comparison.of(maze)));
        }
        return new Lesson<>(answer, nanos, sections, true);
    }

    public Lesson<Result<Outcome>> explain(Position position) {
        played.ifPresent(moves -> Ply.play(position, moves)); // an illegal move should not wait for a search
        long start = System.nanoTime();
        Analyst analyst = new Analyst(fast.withSession(new Session())
                .withCancellation(() -> timeout > 0 && System.nanoTime() - start > timeout * 1e9));
        List<MoveOutcome> provedMoves = new ArrayList<>();
        Result<GameExplanation> game = analyst.explain(position, provedMoves::add);
        long nanos = System.nanoTime() - start;
        Result<Outcome> answer = answerOf(game);
        List<Section> sections = new ArrayList<>();
        boolean complete = add(game, Section::of, sections);
        if (!complete) {
            provedMoves.sort(Comparator.comparing(MoveOutcome::move));
            sections.add(Section.of(position.mover(), answer, provedMoves));
        }
        if (complete && played.isPresent()) {
            complete = add(analyst.review(position, played.get()), Section::of, sections);
        }
        if (complete && treeDepth.isPresent()) {
            complete = add(analyst.tree(position, treeDepth.get()), Section::of, sections);
        }
        if (compare) {
            sections.add(Section.of(Comparison.of(position, textbook, fast)));
        }
        return new Lesson<>(answer, nanos, sections, complete);
    }

    /** Adds a section if {@code result} was proved, and returns whether it was. */
    private static <T> boolean add(Result<T> result, Function<T, Section> section, List<Section> to) {
        return result instanceof Result.Proved<T> proved && to.add(section.apply(proved.answer()));
    }

    /** The answer is searched for first, so it may be proved although its explanation ran out of time. */
    private static Result<Outcome> answerOf(Result<GameExplanation> game) {
        if (!(game instanceof Result.Stopped<GameExplanation> stopped)) {
            return new Result.Proved<>(game.orElseThrow().outcome(), game.nodes());
        }
        Bounds bounds = stopped.bounds();
        return bounds.winner().isPresent() && bounds.minLength() == bounds.maxLength()
                ? new Result.Proved<>(new Outcome(bounds.winner().get(), bounds.minLength()), game.nodes())
                : new Result.Stopped<>(bounds, game.nodes());
    }
}
