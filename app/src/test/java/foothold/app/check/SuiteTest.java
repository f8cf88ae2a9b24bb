package foothold.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.Case;
import foothold.app.cases.Problem;
import foothold.app.check.problem.Sample;
import foothold.grid.Cell;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import foothold.maze.NoWalk;
import foothold.maze.TextbookMazeSolver;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
    private static List<Position> games(List<Sample> suite) {
        return suite.stream()
                .map(sample -> ((Case.OfPlatforms) sample.value()).position())
                .toList();
    }

    private static List<Maze> mazes(List<Sample> suite) {
        return suite.stream()
                .map(sample -> ((Case.OfMaze) sample.value()).maze())
                .toList();
    }

    private static int distance(Cell one, Cell other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    }

    @ParameterizedTest
    @EnumSource
    void theCasesAreDistinctAndInsideTheJudgesLimits(Problem problem) {
        List<Case> cases =
                Cases.defaultSuite(problem).stream().map(Sample::value).toList();

        assertThat(cases).hasSize(Exercises.of(problem).defaultCount()).allMatch(Exercises.of(problem)::allows);
        assertThat(cases.stream().distinct().count()).isEqualTo(cases.size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50, 50, 1, 1, 50, 50, 2500    | true
            51, 2, 1, 1, 2, 2, 2          | false
            1, 5, 1, 1, 1, 2, 1           | false
            2, 2, 1, 1, 1, 1, 2           | false
            2, 2, 1, 1, 1, 2, 0           | false
            2, 2, 1, 1, 1, 2, 2501        | false
            [[1,1,1,1,1]], [0,0], [0,0]   | true
            [[1,1,1,1,1,1]], [0,0], [0,0] | false
            """)
    void theLimitsAreTheStatements(String value, boolean allowed) {
        assertThat(Cases.exercise(Cases.of(value)).allows(Cases.of(value))).isEqualTo(allowed);
    }

    @ParameterizedTest
    @EnumSource
    void theSeedAloneChoosesTheCases(Problem problem) {
        assertThat(Cases.suite(problem, 30, 7))
                .isEqualTo(Cases.suite(problem, 30, 7))
                .isNotEqualTo(Cases.suite(problem, 30, 8));
        assertThat(Cases.suite(problem, 1, 7)).hasSize(1);
    }

    @Test
    void everyTinyGameComesFirstAndSmallestFirst() {
        List<Sample> tiny = Cases.defaultSuite(Problem.PLATFORMS).subList(0, 2125);

        assertThat(games(tiny)).allMatch(game -> game.rows() * game.columns() <= 6);
        assertThat(Exercises.of(Problem.PLATFORMS).tiny()).hasSize(2125);
        assertThat(tiny.stream()
                        .map(sample -> Cases.exercise(sample.value()).size(sample.value()))
                        .toList())
                .isSorted();
    }

    /** A full board from opposite corners has 131,069 nodes, and takes unpruned Python about 0.3 s. */
    @Test
    void allTheGamesCostNoMoreThanAHundredFullBoards() {
        long nodes = games(Cases.defaultSuite(Problem.PLATFORMS)).stream()
                .mapToLong(game -> PlatformSolver.textbook().solve(game).nodes())
                .sum();

        assertThat(nodes).isBetween(50 * 131_069L, 100 * 131_069L);
    }

    @Test
    void everyMazesAnswerIsTheTextbooks() {
        assertThat(Cases.defaultSuite(Problem.MAZE))
                .allMatch(sample -> TextbookMazeSolver.solve(((Case.OfMaze) sample.value()).maze())
                        .answer()
                        .text()
                        .equals(sample.answer()));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aFewGamesStillHoldTheHardKinds(long seed) {
        List<Sample> suite = Cases.suite(Problem.PLATFORMS, 10, seed);

        assertThat(suite).anyMatch(sample -> Integer.parseInt(sample.answer()) > 20);
        assertThat(games(suite))
                .anyMatch(game -> distance(game.cellOf(Player.A), game.cellOf(Player.B)) == 0)
                .anyMatch(game -> distance(game.cellOf(Player.A), game.cellOf(Player.B)) == 1)
                .anyMatch(game -> game.legalMoves().isEmpty())
                .anyMatch(game -> game.rows() != game.columns());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aFewMazesStillHoldTheHardKinds(long seed) {
        assertThat(mazes(Cases.suite(Problem.MAZE, 10, seed)))
                .anyMatch(maze ->
                        maze.rows() == 50 && MazeSolver.solve(maze).text().length() >= 2499)
                .anyMatch(maze -> maze.steps() >= 2499 && MazeSolver.solve(maze) == NoWalk.ODD_SPARE_MOVES)
                .anyMatch(maze -> maze.steps() > 70 && MazeSolver.solve(maze) == NoWalk.TOO_FAR)
                .anyMatch(maze -> maze.steps() == distance(maze.start(), maze.exit()));
    }

    @Test
    void everyCornerAndEdgeIsAStartAndAnExitOfEveryOther() {
        long pairs = mazes(Cases.defaultSuite(Problem.MAZE)).stream()
                .filter(maze -> maze.rows() > 3 && maze.columns() > 3 && !(MazeSolver.solve(maze) instanceof NoWalk))
                .map(maze -> List.of(region(maze, maze.start()), region(maze, maze.exit())))
                .distinct()
                .count();

        assertThat(pairs).as("all but a corner with itself").isEqualTo(9 * 9 - 4);
    }

    private static int region(Maze maze, Cell cell) {
        return 3 * (cell.row() == 1 ? 0 : cell.row() < maze.rows() ? 1 : 2)
                + (cell.column() == 1 ? 0 : cell.column() < maze.columns() ? 1 : 2);
    }
}
