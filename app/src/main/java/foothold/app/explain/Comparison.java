package foothold.app.explain;

import static foothold.app.explain.Words.MESSAGES;

import foothold.app.text.Message;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of each method on one case, from the plainest method to the fastest.
 *
 * @param nodeBudget the nodes after which a method is stopped
 * @param lesson why the methods differ
 */
public record Comparison(List<Trial> trials, long nodeBudget, Message lesson) {
    /** Enough for textbook minimax on a full 6 by 6 board. */
    private static final long GAME_NODES = 30_000_000;

    /** How a method's run ended. */
    public enum Status {
        FINISHED,
        OUT_OF_NODES,
        OUT_OF_TIME;

        public Message words() {
            return MESSAGES.message("status." + name());
        }
    }

    /**
     * One method's run.
     *
     * @param method the method's name in JSON
     */
    public record Trial(String method, Message label, Status status, long nodes, long nanos) {}

    /** Runs both solvers, each within its own limits and the node budget. */
    public static Comparison of(Position position, PlatformSolver textbook, PlatformSolver fast) {
        List<Trial> trials = List.of(trial("textbook", textbook, position), trial("fast", fast, position));
        return new Comparison(trials, GAME_NODES, MESSAGES.message("lesson.game"));
    }

    private static Trial trial(String method, PlatformSolver solver, Position position) {
        long start = System.nanoTime();
        Result<Outcome> result = solver.withNodeLimit(GAME_NODES).solve(position);
        long nanos = System.nanoTime() - start;
        Status status = result instanceof Result.Proved
                ? Status.FINISHED
                : result.nodes() >= GAME_NODES ? Status.OUT_OF_NODES : Status.OUT_OF_TIME;
        return new Trial(method, MESSAGES.message("method." + method), status, result.nodes(), nanos);
    }

    /** Runs the four searches and the direct solver, which visits no nodes. */
    public static Comparison of(Maze maze) {
        List<Trial> trials = new ArrayList<>();
        for (MazeSearch.Method method : MazeSearch.Method.values()) {
            long start = System.nanoTime();
            MazeSearch search = MazeSearch.run(maze, method, MazeSearch.MAX_NODES, 0);
            long nanos = System.nanoTime() - start;
            Status status = search.answer().isPresent() ? Status.FINISHED : Status.OUT_OF_NODES;
            trials.add(new Trial(Words.camelCase(method), method.label(), status, search.nodes(), nanos));
        }
        long start = System.nanoTime();
        MazeSolver.solve(maze);
        long nanos = System.nanoTime() - start;
        trials.add(new Trial("direct", MESSAGES.message("method.direct"), Status.FINISHED, 0, nanos));
        return new Comparison(List.copyOf(trials), MazeSearch.MAX_NODES, MESSAGES.message("lesson.maze"));
    }
}
