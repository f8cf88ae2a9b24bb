package foothold.app.check;

import foothold.app.cases.Problem;
import foothold.app.check.game.GameExercise;
import foothold.app.check.maze.MazeExercise;
import foothold.app.check.problem.Exercise;

/** Where each problem has its home. */
public final class Exercises {
    private Exercises() {}

    public static Exercise of(Problem problem) {
        return switch (problem) {
            case PLATFORMS -> new GameExercise();
            case MAZE -> new MazeExercise();
        };
    }
}
