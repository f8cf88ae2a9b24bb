package foothold.app.check.suite;

import foothold.app.cases.Case;
import foothold.maze.Maze;

/** The inputs that the judge may give. A solution owes nothing on any other. */
public final class JudgeLimits {
    static final int BOARD_SIDE = 5;
    static final int LEAST_MAZE_SIDE = 2;
    static final int MAZE_SIDE = 50;
    static final int STEPS = 2500;

    private JudgeLimits() {}

    public static boolean allow(Case value) {
        if (value instanceof Case.OfPlatforms game) {
            return game.position().rows() <= BOARD_SIDE && game.position().columns() <= BOARD_SIDE;
        }
        Maze maze = ((Case.OfMaze) value).maze();
        return Math.min(maze.rows(), maze.columns()) >= LEAST_MAZE_SIDE
                && Math.max(maze.rows(), maze.columns()) <= MAZE_SIDE
                && maze.steps() >= 1
                && maze.steps() <= STEPS
                && !maze.hasWalls()
                && !maze.start().equals(maze.exit());
    }
}
