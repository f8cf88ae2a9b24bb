package foothold.app.check.suite;

import foothold.app.cases.Case;
import foothold.maze.MazeSolver;
import foothold.platforms.PlatformSolver;

/** A case and its right answer, as the judge would want it. */
public record Sample(Case value, String answer) {
    /** Solves a case that is inside the judge's limits, where unpruned minimax is quick and is plainly right. */
    public static Sample of(Case value) {
        if (value instanceof Case.OfPlatforms game) {
            int length = PlatformSolver.textbook()
                    .solve(game.position())
                    .orElseThrow()
                    .length();
            return new Sample(value, Integer.toString(length));
        }
        return new Sample(value, MazeSolver.solve(((Case.OfMaze) value).maze()).text());
    }

    /** Returns the answer as it is written in code and in JSON: a number, or a string in quotes. */
    public String literal() {
        return value instanceof Case.OfPlatforms ? answer : '"' + answer + '"';
    }
}
