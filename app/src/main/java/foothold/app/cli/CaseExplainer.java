package foothold.app.cli;

import foothold.app.cases.Case;
import foothold.app.explain.Comparison;
import foothold.app.explain.GameExplanation;
import foothold.app.explain.MazeExplanation;
import foothold.app.explain.MinimaxTree;
import foothold.app.explain.Ply;
import foothold.app.explain.Review;
import foothold.app.text.Bundle;
import foothold.app.text.Terminal;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.maze.MazeAnswer;
import foothold.maze.MazeSolver;
import foothold.platforms.Bounds;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Works out, for one case at a time, all that {@code explain} was asked for. */
final class CaseExplainer {
    static final Bundle MESSAGES = new Bundle("foothold.app.cli.explain-messages");

    private final Optional<Integer> treeDepth;
    private final Optional<List<Direction>> played;
    private final boolean compare;
    private final double timeout;
    private final PlatformSolver fast;
    private final PlatformSolver textbook;

    CaseExplainer(
            Optional<Integer> treeDepth,
            Optional<List<Direction>> played,
            boolean compare,
            SearchOptions search,
            Terminal terminal) {
        this.treeDepth = treeDepth;
        this.played = played;
        this.compare = compare;
        this.timeout = search.timeout;
        this.fast = search.applyTo(PlatformSolver.fast(), terminal);
        this.textbook = search.applyTo(PlatformSolver.textbook(), terminal);
    }

    /** Explains {@code value}. {@code compact} is whether a walk may be given as runs. */
    Lesson explain(Case value, boolean compact) {
        return value instanceof Case.OfPlatforms game
                ? explain(game.position())
                : explain(((Case.OfMaze) value).maze(), compact);
    }

    private Lesson explain(Maze maze, boolean compact) {
        long start = System.nanoTime();
        MazeAnswer solved = MazeSolver.solve(maze);
        Answer answer = new Answer.OfMaze(solved, compact, System.nanoTime() - start);
        List<Lesson.Section> sections = new ArrayList<>(List.of(Lesson.Section.of(MazeExplanation.of(maze, solved))));
        if (compare) {
            sections.add(Lesson.Section.of(Comparison.of(maze)));
        }
        return new Lesson(answer, sections, true);
    }

    private Lesson explain(Position position) {
        played.ifPresent(moves -> Ply.play(position, moves)); // an illegal move should not wait for a search
        long start = System.nanoTime();
        // The explanation, the review and the tree share the case's time.
        PlatformSolver solver = fast.withCancellation(() -> timeout > 0 && System.nanoTime() - start > timeout * 1e9);
        Result<GameExplanation> game = GameExplanation.of(position, solver);
        Answer answer = answerOf(game, System.nanoTime() - start);
        List<Lesson.Section> sections = new ArrayList<>();
        boolean complete = add(game, Lesson.Section::of, sections);
        if (complete && played.isPresent()) {
            complete = add(Review.of(position, played.get(), solver), Lesson.Section::of, sections);
        }
        if (complete && treeDepth.isPresent()) {
            complete = add(MinimaxTree.of(position, treeDepth.get(), solver), Lesson.Section::of, sections);
        }
        if (game instanceof Result.Stopped) {
            sections.add(Lesson.Section.of(answer));
        }
        if (compare) {
            sections.add(Lesson.Section.of(Comparison.of(position, textbook, fast)));
        }
        return new Lesson(answer, sections, complete);
    }

    /** Adds a section if {@code result} was proved, and returns whether it was. */
    private static <T> boolean add(Result<T> result, Function<T, Lesson.Section> section, List<Lesson.Section> to) {
        return result instanceof Result.Proved<T> proved && to.add(section.apply(proved.answer()));
    }

    /** The answer may be proved although its explanation ran out of time. */
    private static Answer answerOf(Result<GameExplanation> game, long nanos) {
        if (!(game instanceof Result.Stopped<GameExplanation> stopped)) {
            return new Answer.Proved(game.orElseThrow().outcome(), game.nodes(), nanos);
        }
        Bounds bounds = stopped.bounds();
        return bounds.winner().isPresent() && bounds.minLength() == bounds.maxLength()
                ? new Answer.Proved(new Outcome(bounds.winner().get(), bounds.minLength()), game.nodes(), nanos)
                : new Answer.Unproved(bounds, game.nodes(), nanos);
    }
}
