package foothold.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import foothold.platforms.PlatformSolver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** With no time limit a hard board never ends, so a search that outlived its client would hold its place for good. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RequestSchedulerTest {
    private static final String HARD = fullBoard(16) + ", [0,0], [15,15]";
    private static final int FLOOD = 40;

    private static String fullBoard(int side) {
        return Collections.nCopies(side, Collections.nCopies(side, 1)).toString();
    }

    private static BoardServer start(PlatformSolver solver) {
        return BoardServer.start(0, Optional.empty(), solver.withThreads(1), 16 << 20);
    }

    private static JsonNode progressOnceRunning(Client client) throws IOException {
        JsonNode line = client.nextLine();
        while (!line.path("progress").has("nodes")) {
            line = client.nextLine();
        }
        return line.get("progress");
    }

    @Test
    void aHardBoardGivesItsMovesAtOnceAndThenItsProgress() throws IOException {
        try (BoardServer server = start(PlatformSolver.fast());
                Client client = Client.asking(server, "explain", HARD)) {
            JsonNode first = client.nextLine().get("partial");
            assertThat(first.get("legalMoves").findValuesAsText("move")).containsExactly("d", "r");
            assertThat(first.has("solution")).isFalse();
            assertThat(progressOnceRunning(client).at("/proved/maxLength").asInt())
                    .isBetween(30, 255);
        }
    }

    @Test
    void aSearchThatRunsOutOfTimeGivesOnlyWhatItProved() throws IOException {
        try (BoardServer server = start(PlatformSolver.fast().withTimeout(Duration.ofMillis(50)))) {
            JsonNode last = Client.post(server, "explain", HARD).json();
            assertThat(last.has("solution")).isFalse();
            assertThat(last.at("/stopped/minLength").asInt())
                    .isLessThan(last.at("/stopped/maxLength").asInt());
        }
    }

    @Test
    void aSearchEndsWhenItsClientLeaves() throws IOException {
        try (BoardServer server = start(PlatformSolver.fast())) {
            for (int i = 0; i <= RequestScheduler.LONG_RUNNING; i++) {
                try (Client client = Client.asking(server, "explain", HARD)) {
                    assertThat(progressOnceRunning(client).get("nodes").asLong())
                            .isPositive();
                }
            }
        }
    }

    @Test
    void aFloodIsQueuedOrRefusedWhileThePageAndSmallCasesAreServed() throws IOException {
        List<Client> flood = new ArrayList<>();
        try (BoardServer server = start(PlatformSolver.fast())) {
            for (int i = 0; i < FLOOD; i++) {
                flood.add(Client.asking(server, "explain", HARD));
            }
            List<Integer> statuses = new ArrayList<>();
            for (Client client : flood) {
                statuses.add(client.status());
            }
            assertThat(statuses).containsOnly(200, 429);
            assertThat(Collections.frequency(statuses, 200))
                    .isEqualTo(RequestScheduler.LONG_RUNNING + RequestScheduler.LONG_WAITING);
            assertThat(flood.get(statuses.indexOf(429)).answer().error()).contains("busy");

            assertThat(Client.get(server, "/", Map.of()).status()).isEqualTo(200);
            JsonNode small = Client.post(server, "explain", fullBoard(4) + ", [0,0], [3,3]")
                    .json();
            assertThat(small.at("/solution/answer").asInt()).isEqualTo(14);
            JsonNode maze = Client.post(server, "explain", "3 4 2 3 3 1 5").json();
            assertThat(maze.get("letters").asText()).isEqualTo("dllrl");
        } finally {
            for (Client client : flood) {
                client.close();
            }
        }
    }
}
