package foothold.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import foothold.grid.InvalidCaseException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MazeTest {
    @Test
    void aBadNumberIsNamed() {
        assertRefused(() -> Maze.open(0, 3, 1, 1, 1, 1, 1), "n is 0");
        assertRefused(() -> Maze.open(3, 1_000_000_001, 1, 1, 1, 1, 1), "m is 1000000001");
        assertRefused(() -> Maze.open(3, 3, 0, 1, 1, 1, 1), "x is 0, and maze coordinates start at 1");
        assertRefused(() -> Maze.open(3, 3, 1, 1, 1, 4, 1), "c is 4, which is off the grid");
        assertRefused(() -> Maze.open(3, 3, 1, 1, 1, 1, -1), "negative");
        assertRefused(() -> Maze.open(3, 3, 1, 1, 1, 1, Long.MAX_VALUE), "10^18");
    }

    @Test
    void aBadGridIsNamed() {
        assertRefused(() -> Maze.withWalls(List.of(), 1, 1, 1, 1, 1), "empty");
        assertRefused(() -> Maze.withWalls(List.of("..", "."), 1, 1, 1, 1, 1), "different lengths");
        assertRefused(() -> Maze.withWalls(List.of(".x"), 1, 1, 1, 1, 1), "column 2");
        assertRefused(() -> Maze.withWalls(List.of("#."), 1, 1, 1, 2, 1), "The start");
        assertRefused(() -> Maze.withWalls(List.of(".#"), 1, 1, 1, 2, 1), "The exit");
        assertRefused(() -> Maze.withWalls(Collections.nCopies(5001, ".".repeat(5000)), 1, 1, 1, 1, 1), "25,000,000");
    }

    @Test
    void aGridWithoutWallsIsTheOpenMaze() {
        assertThat(Maze.withWalls(List.of("...", "..."), 1, 1, 2, 3, 3))
                .isEqualTo(Maze.open(2, 3, 1, 1, 2, 3, 3))
                .hasSameHashCodeAs(Maze.open(2, 3, 1, 1, 2, 3, 3))
                .isNotEqualTo(Maze.withWalls(List.of(".#.", "..."), 1, 1, 2, 3, 3));
    }

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatExceptionOfType(InvalidCaseException.class)
                .isThrownBy(call)
                .withMessageContaining(cause)
                .satisfies(
                        refusal -> assertThat(refusal.getMessage(Locale.KOREAN)).endsWith("니다."));
    }
}
