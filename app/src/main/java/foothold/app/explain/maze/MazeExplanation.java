package foothold.app.explain.maze;

import foothold.app.explain.Words;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.maze.ExitDistances;
import foothold.maze.Maze;
import foothold.maze.MazeAnswer;
import foothold.maze.MazeSolver;
import foothold.maze.NoWalk;
import foothold.maze.Run;
import foothold.maze.Walk;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a maze's first walk is the first, or why it has none. Its size does not depend on k.
 *
 * @param parts the lead-in, the repeated pair and the way out; none if there is no walk
 */
public record MazeExplanation(Maze maze, MazeAnswer answer, ExitDistances distances, List<Part> parts) {
    static final Bundle MESSAGES = new Bundle("foothold.app.explain.maze.messages");

    public static MazeExplanation of(Maze maze) {
        return of(maze, MazeSolver.solve(maze));
    }

    /** Explains {@code answer}, which must be the solver's own for {@code maze}. */
    public static MazeExplanation of(Maze maze, MazeAnswer answer) {
        ExitDistances distances = ExitDistances.of(maze);
        List<Part> parts = answer instanceof Walk walk ? WalkParts.of(maze, distances, walk) : List.of();
        return new MazeExplanation(maze, answer, distances, parts);
    }

    /** Returns the fewest moves from the start to the exit, or nothing if walls part them. */
    OptionalInt distance() {
        return distances.from(maze.start());
    }

    /** Returns the walk's runs in order, made as they are read. An open grid has at most five. */
    public Stream<Leg> legs() {
        return parts.stream().filter(part -> part.length() > 0).flatMap(MazeExplanation::legsOf);
    }

    private static Stream<Leg> legsOf(Part part) {
        record Place(int index, Leg leg) {
            @Nullable
            Place next(List<Run> runs) {
                if (index + 1 == runs.size()) {
                    return null;
                }
                long made = leg.movesBefore() + leg.run().length();
                return new Place(index + 1, new Leg(leg.part(), made, leg.to(), runs.get(index + 1)));
            }
        }
        Leg first = new Leg(
                part.kind(), part.movesBefore(), part.from(), part.runs().get(0));
        return Stream.iterate(new Place(0, first), Objects::nonNull, place -> place.next(part.runs()))
                .map(Place::leg);
    }

    /**
     * Returns the turning points in order, made as they are read, since among walls there may be millions. The way
     * out's first move always counts as one, and a repeated pair's two count once.
     */
    public Stream<Turn> turns() {
        return legs().flatMap(leg -> leg.turnOffsets().map(offset -> Turn.of(maze, distances, leg, offset)));
    }

    /** Returns how many {@link #turns} there are. */
    public long turnCount() {
        return parts.stream()
                .mapToLong(part ->
                        (part.kind() == Part.Kind.PAIR ? 2L : 1L) * part.runs().size())
                .sum();
    }

    /** Returns the answer in one short line: in full if it is short, or else as runs, with the middle left out. */
    public String letters() {
        return answer instanceof Walk walk ? Part.abridge(walk.runs(), WalkParts.isLong(maze)) : answer.text();
    }

    /** Returns the answer as a title, such as "The first walk is dllrl". */
    public Message headline() {
        String key = answer instanceof NoWalk ? "maze.none" : maze.steps() == 0 ? "maze.empty" : "maze.walk";
        return MESSAGES.message(key, letters());
    }

    /** Returns how to read {@link #letters}, if they are given as runs. */
    public Optional<Message> notation() {
        boolean asRuns = answer instanceof Walk && WalkParts.isLong(maze);
        return asRuns ? Optional.of(MESSAGES.message("maze.runs")) : Optional.empty();
    }

    /** Returns the case in words: the grid, the start, the exit and k. */
    public Message task() {
        return MESSAGES.message(
                "maze.task",
                maze.rows(),
                maze.columns(),
                Words.mazeCell(maze.start()),
                Words.mazeCell(maze.exit()),
                count(maze.steps()));
    }

    /** Returns why there is a walk or why there is none, with the distance, the moves and the parity. */
    public Message reason() {
        int distance = distance().orElse(0);
        long spare = maze.steps() - distance;
        String key = answer instanceof NoWalk none
                ? none.name()
                : maze.steps() == 0 ? "still" : spare == 0 ? "tight" : "spare";
        return MESSAGES.message(
                "why." + key,
                count(distance),
                maze.steps(),
                distance,
                Math.abs(spare),
                Words.mazeCell(maze.start()),
                Words.mazeCell(maze.exit()));
    }

    /** Returns a number of moves in words. */
    static Message count(long moves) {
        return MESSAGES.message("count", moves);
    }
}
