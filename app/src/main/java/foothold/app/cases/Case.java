package foothold.app.cases;

import foothold.maze.Maze;
import foothold.platforms.Position;

/** One valid input to one of the two problems. */
public sealed interface Case {
    /** A position of the platform game, with A to move. */
    record OfPlatforms(Position position) implements Case {}

    /** A maze, open or with walls. */
    record OfMaze(Maze maze) implements Case {}

    default Problem problem() {
        return this instanceof OfPlatforms ? Problem.PLATFORMS : Problem.MAZE;
    }
}
