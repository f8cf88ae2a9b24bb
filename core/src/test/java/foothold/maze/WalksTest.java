package foothold.maze;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import foothold.grid.InvalidCaseException;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalksTest {
    @Test
    void theStatementsFirstExampleHas35Walks() {
        assertThat(Walks.count(Maze.open(3, 4, 2, 3, 3, 1, 5))).isEqualTo(35);
    }

    @ParameterizedTest
    @CsvSource({"maze-open.jsonl", "maze-walls.jsonl"})
    void countsAndNthWalksAreThoseRecorded(String file) throws IOException {
        List<JsonNode> cases = Mazes.recorded(file);
        assertThat(cases).anyMatch(json -> json.has("nth"));
        for (JsonNode json : cases) {
            Maze maze = Mazes.of(json);
            if (json.has("count")) {
                assertThat(Walks.count(maze))
                        .as("%s", maze)
                        .hasToString(json.get("count").asText());
            }
            if (json.has("nth")) {
                assertThat(Walks.nth(maze, new BigInteger(json.get("nth").asText()))
                                .map(Walk::text))
                        .as("%s", maze)
                        .contains(json.get("nthWalk").asText());
            }
        }
    }

    @Test
    void countingListingAndPickingAgreeWithTryingEveryString() {
        Random random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            Maze maze = Mazes.random(random, i % 2 == 0 ? 3 : 7, 8);
            List<String> walks = Mazes.everyWalk(maze);
            List<Walk> listed = Walks.inOrder(maze).toList();
            assertThat(listed.stream().map(Walk::text).toList()).as("%s", maze).isEqualTo(walks);
            assertThat(Walks.count(maze)).isEqualTo(walks.size());
            assertThat(Walks.nth(maze, BigInteger.valueOf(walks.size() + 1L))).isEmpty();
            if (!walks.isEmpty()) {
                int index = random.nextInt(walks.size());
                assertThat(Walks.nth(maze, BigInteger.valueOf(index + 1L))).contains(listed.get(index));
            }
        }
    }

    @Test
    void listingAgreesWithPickingOnLongRuns() {
        Random random = new Random(2);
        for (int i = 0; i < 400; i++) {
            Maze maze = Mazes.random(random, 14, 40);
            List<Walk> listed = Walks.inOrder(maze).limit(200).toList();
            assertThat(listed)
                    .hasSize(Walks.count(maze).min(BigInteger.valueOf(200)).intValue());
            if (!listed.isEmpty()) {
                assertThat(Walks.nth(maze, BigInteger.valueOf(listed.size()))).contains(listed.get(listed.size() - 1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "7, 5, 1, 5, 7, 1, 60",
        "1, 9, 1, 9, 1, 2, 41",
        "9, 1, 1, 1, 9, 1, 40",
        "400, 2, 400, 1, 390, 2, 901",
        "3, 401, 2, 1, 2, 401, 1300",
        "1000000000, 1000000000, 1000000000, 3, 999999998, 1, 40"
    })
    void theAxesAgreeWithTheTable(int n, int m, int x, int y, int r, int c, int k) {
        Maze maze = Maze.open(n, m, x, y, r, c, k);
        BigInteger count = Walks.count(maze);
        assertThat(count)
                .isPositive()
                .isEqualTo(CountLayer.atExit(maze).later(k).from(maze.start()));
        if (k < 100) {
            for (BigInteger rank : List.of(ONE, count.divide(BigInteger.valueOf(3)), count)) {
                assertThat(pick(new AxisCounter(maze), rank, k)).isEqualTo(pick(new TableCounter(maze), rank, k));
            }
        }
    }

    private static Walk pick(Counter counter, BigInteger rank, int steps) {
        Walk.Builder walk = new Walk.Builder();
        counter.pick(rank, steps, walk);
        return walk.build();
    }

    @Test
    void listingNeedsNoLimitOnK() {
        assertThat(Walks.inOrder(Maze.open(2, 2, 2, 1, 2, 1, 1_000_000_000_000_000_000L))
                        .limit(3)
                        .map(Walk::compact))
                .containsExactly(
                        "(rl)500000000000000000", "(rl)499999999999999999 (ud)1", "(rl)499999999999999998 r (ud)1 l");
        assertThat(Walks.inOrder(Maze.open(1, 2, 1, 1, 1, 1, 1_000_000_000_000L)))
                .hasSize(1);
        assertThat(Walks.inOrder(Maze.open(1_000_000_000, 5, 1, 2, 1_000_000_000, 2, 999_999_999)))
                .hasSize(1);
    }

    @Test
    void countingWorksAtItsLimit() {
        assertThat(Walks.count(Maze.open(2, 2, 1, 1, 1, 1, 10_000))).isEqualTo(ONE.shiftLeft(9_999));
    }

    @Test
    void anInterruptEndsACountAndStaysSet() {
        for (Maze maze : List.of(Maze.open(500, 500, 1, 1, 1, 1, 4), Maze.withWalls(List.of("..#"), 1, 1, 1, 1, 4))) {
            Thread.currentThread().interrupt();
            Throwable thrown = catchThrowable(() -> Walks.count(maze));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(thrown).isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void countingRefusesWhatIsPastItsLimits() {
        assertThatThrownBy(() -> Walks.count(Maze.open(2, 2, 1, 1, 1, 1, 10_001)))
                .isInstanceOf(InvalidCaseException.class)
                .hasMessageContaining("10,000");
        Maze large = Maze.withWalls(Collections.nCopies(100, ".".repeat(99) + "#"), 1, 1, 1, 2, 1001);
        assertThatThrownBy(() -> Walks.nth(large, ONE)).hasMessageContaining("10,000,000");
        assertThatThrownBy(() -> Walks.nth(Maze.open(2, 2, 1, 1, 1, 1, 2), BigInteger.ZERO))
                .hasMessageContaining("from 1");
    }
}
