package foothold.app.web.routes;

import static foothold.app.cases.JsonLine.writeObject;

import foothold.app.cases.Case;
import foothold.app.cases.JsonLine.Fields;
import foothold.maze.Maze;
import foothold.maze.MazeAnswer;
import foothold.maze.MazeSolver;
import foothold.maze.Walk;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;

/** Holds the result that a text states for a case against its answer, unless that takes a long search. */
final class StatedResult {
    /** Enough for any board that the judge allows, and little enough to spend on each of a hundred. */
    private static final long CELL_NODES = 500_000;

    private static final long BYTES = 1 << 20;
    private static final int LONGEST_QUOTE = 60;

    private StatedResult() {}

    /** Returns {@code stated}. */
    static Fields of(Case value, String result) {
        Fields stated = json -> json.writeStringField("result", result);
        Fields verdict = value.match(board -> check(board, result), maze -> check(maze, result));
        return json -> writeObject(json, "stated", stated.and(verdict));
    }

    private static Fields check(Position board, String result) {
        PlatformSolver brief = PlatformSolver.fast()
                .withNodeLimit(CELL_NODES / (board.rows() * (long) board.columns()))
                .withThreads(1)
                .withMemory(BYTES);
        if (!(brief.solve(board) instanceof Result.Proved<Outcome> proved)) {
            return Fields.NONE;
        }
        String answer = Integer.toString(proved.answer().length());
        return verdict(answer, answer.equals(result));
    }

    /** A walk may be stated as letters or as runs. */
    private static Fields check(Maze maze, String result) {
        MazeAnswer answer = MazeSolver.solve(maze);
        long length = answer instanceof Walk walk ? walk.length() : 0;
        String runs = answer.compact();
        String letters = length <= Math.max(LONGEST_QUOTE, result.length()) ? answer.text() : runs;
        return verdict(letters, result.equals(letters) || result.equals(runs));
    }

    private static Fields verdict(String answer, boolean agrees) {
        return json -> {
            json.writeStringField("answer", answer);
            json.writeBooleanField("differs", !agrees);
        };
    }
}
