package foothold.app.cases;

import foothold.maze.Maze;
import foothold.platforms.Position;
import java.util.function.Function;

/** One valid input to one of the two problems. */
public sealed interface Case {
    /** Applies the function for this case's problem. Code tells the problems apart so, and then cannot forget one. */
    <T> T match(Function<Position, T> platforms, Function<Maze, T> maze);

    default Problem problem() {
        return match(position -> Problem.PLATFORMS, maze -> Problem.MAZE);
    }

    /** A position of the platform game, with A to move. */
    record OfPlatforms(Position position) implements Case {
        @Override
        public <T> T match(Function<Position, T> platforms, Function<Maze, T> maze) {
            return platforms.apply(position);
        }
    }

    /** A maze, open or with walls. */
    record OfMaze(Maze maze) implements Case {
        @Override
        public <T> T match(Function<Position, T> platforms, Function<Maze, T> ofMaze) {
            return ofMaze.apply(maze);
        }
    }
}
