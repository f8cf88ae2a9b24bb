package foothold.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import foothold.grid.Cell;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeSolverTest {
    @ParameterizedTest
    @ValueSource(strings = {"published.jsonl", "published-walls.jsonl", "maze-open.jsonl", "maze-walls.jsonl"})
    void bothMethodsGiveTheRecordedAnswers(String file) throws IOException {
        List<JsonNode> cases =
                Mazes.recorded(file).stream().filter(json -> json.has("k")).toList();
        assertThat(cases).isNotEmpty();
        for (JsonNode json : cases) {
            Maze maze = Mazes.of(json);
            MazeAnswer answer = MazeSolver.solve(maze);
            assertThat(answer.text())
                    .as("%s", maze)
                    .isEqualTo(json.get("result").asText());
            assertThat(TextbookMazeSolver.solve(maze).answer()).isEqualTo(answer);
        }
    }

    @Test
    void theDirectMethodAgreesWithTheTextbookOnWalksAndReasons() {
        Random random = new Random(3);
        for (int i = 0; i < 30_000; i++) {
            Maze maze = Mazes.random(random, 2 + i % 9, 40);
            assertThat(MazeSolver.solve(maze))
                    .as("%s", maze)
                    .isEqualTo(TextbookMazeSolver.solve(maze).answer());
        }
    }

    @Test
    void theTextbookFindsTheFirstOfAllStrings() {
        Random random = new Random(4);
        for (int i = 0; i < 1000; i++) {
            Maze maze = Mazes.random(random, 4, 7);
            assertThat(TextbookMazeSolver.solve(maze).answer().text())
                    .isEqualTo(
                            Mazes.everyWalk(maze).stream().sorted().findFirst().orElse("impossible"));
        }
    }

    @Test
    void eachReasonIsTold() {
        assertThat(MazeSolver.solve(Maze.open(3, 3, 1, 1, 3, 3, 2))).isEqualTo(NoWalk.TOO_FAR);
        assertThat(MazeSolver.solve(Maze.open(3, 3, 1, 1, 3, 3, 5))).isEqualTo(NoWalk.ODD_SPARE_MOVES);
        assertThat(MazeSolver.solve(Maze.open(1, 1, 1, 1, 1, 1, 2))).isEqualTo(NoWalk.NO_WAY_TO_MOVE);
        assertThat(MazeSolver.solve(Maze.withWalls(List.of(".#."), 1, 1, 1, 1, 2)))
                .isEqualTo(NoWalk.NO_WAY_TO_MOVE);
        assertThat(MazeSolver.solve(Maze.withWalls(List.of("..#."), 1, 1, 1, 4, 9)))
                .isEqualTo(NoWalk.UNREACHABLE);
    }

    @Test
    void noMovesFromTheExitIsTheEmptyWalk() {
        assertThat(MazeSolver.solve(Maze.open(1, 1, 1, 1, 1, 1, 0)).text()).isEmpty();
    }

    @Test
    void theLargestMazesAreSolvedAsRuns() {
        int side = 1_000_000_000;
        long k = 1_000_000_000_000_000_000L;
        assertThat(MazeSolver.solve(Maze.open(side, side, 1, side, 1, side, k)).compact())
                .isEqualTo("d999999999 l999999999 (rl)499999998000000002 r999999999 u999999999");
        MazeAnswer amongWalls = MazeSolver.solve(Maze.withWalls(List.of("..", "#."), 1, 1, 2, 2, k));
        assertThat(amongWalls.compact()).isEqualTo("r d (ud)499999999999999999");
        assertThatThrownBy(amongWalls::text).hasMessageContaining("2,000,000,000");
    }

    @Test
    void aStreamedWalkHasTheLettersOfItsText() throws IOException {
        Walk walk = (Walk) MazeSolver.solve(Maze.open(20_000, 3, 1, 2, 2, 2, 100_001));
        StringBuilder streamed = new StringBuilder();
        walk.writeTo(streamed);
        assertThat(streamed.toString()).hasSize(100_001).isEqualTo(walk.text());
        assertThat(walk.runs().stream().mapToLong(Run::length).sum()).isEqualTo(walk.length());
    }

    @Test
    void theTextbookCountsItsNodesAndHasALimit() {
        assertThat(TextbookMazeSolver.solve(Maze.open(2, 2, 1, 1, 2, 2, 2)).nodes())
                .isEqualTo(3);
        assertThatThrownBy(() -> TextbookMazeSolver.solve(Maze.open(2, 2, 1, 1, 2, 2, 10_000_001)))
                .hasMessageContaining("10,000,000");
    }

    @Test
    void distancesGoAroundWalls() {
        ExitDistances distances = ExitDistances.of(Maze.withWalls(List.of(".#.#.", "...#."), 1, 1, 1, 3, 4));
        assertThat(distances.from(new Cell(1, 1))).hasValue(4);
        for (Cell none : List.of(new Cell(1, 2), new Cell(1, 5), new Cell(0, 1), new Cell(2, 6))) {
            assertThat(distances.from(none)).isEmpty();
        }
    }
}
