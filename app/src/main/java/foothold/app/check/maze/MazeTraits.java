package foothold.app.check.maze;

import static foothold.app.check.maze.MazeExercise.MESSAGES;

import foothold.app.check.problem.Sample;
import foothold.app.check.problem.Trait;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import foothold.maze.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** What failing mazes may have in common. */
final class MazeTraits {
    /** Every set of failures has a least k. That tells something only if it is at least this. */
    private static final int LARGE = 8;

    private MazeTraits() {}

    static List<Trait> of(List<Sample> failing) {
        List<Trait> traits = new ArrayList<>(List.of(
                trait("rows.more", maze -> maze.rows() > maze.columns()),
                trait("columns.more", maze -> maze.rows() < maze.columns()),
                trait("oblong", maze -> maze.rows() != maze.columns()),
                trait("start.last.row", maze -> maze.start().row() == maze.rows()),
                trait("exit.last.row", maze -> maze.exit().row() == maze.rows()),
                trait(
                        "last.row",
                        maze -> Math.max(maze.start().row(), maze.exit().row()) == maze.rows()),
                trait(
                        "last.column",
                        maze -> Math.max(maze.start().column(), maze.exit().column()) == maze.columns()),
                trait("exit.above", maze -> maze.exit().row() < maze.start().row()),
                trait("exit.below", maze -> maze.exit().row() > maze.start().row()),
                trait("exit.left", maze -> maze.exit().column() < maze.start().column()),
                trait("exit.right", maze -> maze.exit().column() > maze.start().column()),
                trait("too.far", maze -> WalkFaults.spare(maze) < 0),
                trait("odd", maze -> WalkFaults.spare(maze) % 2 != 0),
                trait("no.walk", maze -> !hasWalk(maze)),
                trait("walk", MazeTraits::hasWalk),
                trait("no.spare", maze -> WalkFaults.spare(maze) == 0),
                trait("spare", maze -> hasWalk(maze) && WalkFaults.spare(maze) > 0),
                trait("reaches.last.row", maze -> hasWalk(maze) && WalkFaults.spare(maze) >= toLastRow(maze)),
                trait("past.last.row", maze -> hasWalk(maze) && WalkFaults.spare(maze) > toLastRow(maze)),
                trait(
                        "bounces",
                        maze -> hasWalk(maze)
                                && WalkFaults.spare(maze)
                                        > toLastRow(maze)
                                                + 2L
                                                        * (Math.min(
                                                                        maze.start()
                                                                                .column(),
                                                                        maze.exit()
                                                                                .column())
                                                                - 1))));
        Map<String, ToIntFunction<Maze>> measures =
                new TreeMap<>(Map.of("k", maze -> (int) maze.steps(), "n", Maze::rows, "m", Maze::columns));
        measures.forEach((name, measure) -> {
            int least = failing.stream()
                    .map(sample -> MazeExercise.maze(sample.value()))
                    .mapToInt(measure)
                    .min()
                    .orElse(0);
            if (least >= LARGE) {
                traits.add(new Trait(
                        MESSAGES.message("trait.least", name, least),
                        sample -> measure.applyAsInt(MazeExercise.maze(sample.value())) >= least));
            }
        });
        return traits;
    }

    private static Trait trait(String key, Predicate<Maze> holds) {
        return new Trait(MESSAGES.message("trait." + key), sample -> holds.test(MazeExercise.maze(sample.value())));
    }

    private static boolean hasWalk(Maze maze) {
        return MazeSolver.solve(maze) instanceof Walk;
    }

    /** Returns the spare moves that take the first walk to the last row. */
    private static long toLastRow(Maze maze) {
        return 2L * (maze.rows() - Math.max(maze.start().row(), maze.exit().row()));
    }
}
