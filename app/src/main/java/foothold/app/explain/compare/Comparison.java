package foothold.app.explain.compare;

import foothold.app.explain.Words;
import foothold.app.explain.maze.MazeSearch;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What each method costs on one case, from the plainest method to the fastest.
 *
 * @param nodeBudget the nodes after which a method is stopped
 * @param lesson why the methods differ
 */
public record Comparison(List<Trial> trials, long nodeBudget, Message lesson) {
    private static final Bundle MESSAGES = new Bundle("foothold.app.explain.compare.messages");

    /** Enough for textbook minimax on a full 6 by 6 board. */
    private static final long GAME_NODES = 30_000_000;

    private static final int MOST_RUNS = 3;
    private static final long QUICK_NANOS = 200_000_000;

    /** How a method's run ended. */
    public enum Status {
        FINISHED,
        OUT_OF_NODES,
        OUT_OF_TIME;

        public static Status of(MazeSearch search) {
            return search.answer().isPresent() ? FINISHED : OUT_OF_NODES;
        }

        public Message words() {
            return MESSAGES.message("status." + name());
        }
    }

    /**
     * One method's result.
     *
     * @param method the method's name in JSON
     */
    public record Trial(String method, Message label, Status status, long nodes, long nanos) {}

    private record Effort(Status status, long nodes) {}

    /** Runs both solvers, each within its own limits and the node budget. */
    public static Comparison of(Position position, PlatformSolver textbook, PlatformSolver fast) {
        List<Trial> trials =
                List.of(time("textbook", () -> solve(position, textbook)), time("fast", () -> solve(position, fast)));
        return new Comparison(trials, GAME_NODES, MESSAGES.message("lesson.game"));
    }

    /** Runs the four searches and the direct solver, which visits no nodes. */
    public static Comparison of(Maze maze) {
        List<Trial> trials = new ArrayList<>();
        for (MazeSearch.Method method : MazeSearch.Method.values()) {
            trials.add(time(Words.camelCase(method), method.label(), () -> search(maze, method)));
        }
        trials.add(time("direct", () -> {
            MazeSolver.solve(maze);
            return new Effort(Status.FINISHED, 0);
        }));
        return new Comparison(List.copyOf(trials), MazeSearch.MAX_NODES, MESSAGES.message("lesson.maze"));
    }

    private static Effort solve(Position position, PlatformSolver solver) {
        Result<Outcome> result = solver.withNodeLimit(GAME_NODES).solve(position);
        Status stopped = result.nodes() >= GAME_NODES ? Status.OUT_OF_NODES : Status.OUT_OF_TIME;
        return new Effort(result instanceof Result.Proved ? Status.FINISHED : stopped, result.nodes());
    }

    private static Effort search(Maze maze, MazeSearch.Method method) {
        MazeSearch search = MazeSearch.run(maze, method, MazeSearch.MAX_NODES, 0);
        return new Effort(Status.of(search), search.nodes());
    }

    private static Trial time(String method, Supplier<Effort> work) {
        return time(method, MESSAGES.message("method." + method), work);
    }

    /** A quick method is run again and its best run kept, since a first run mostly times the loading of its code. */
    private static Trial time(String method, Message label, Supplier<Effort> work) {
        Trial best = timeOnce(method, label, work);
        for (int run = 1; run < MOST_RUNS && best.nanos() < QUICK_NANOS && best.status() == Status.FINISHED; run++) {
            Trial again = timeOnce(method, label, work);
            best = again.nanos() < best.nanos() ? again : best;
        }
        return best;
    }

    private static Trial timeOnce(String method, Message label, Supplier<Effort> work) {
        long start = System.nanoTime();
        Effort effort = work.get();
        return new Trial(method, label, effort.status(), effort.nodes(), System.nanoTime() - start);
    }
}
