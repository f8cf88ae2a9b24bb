package foothold.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    private static final PlatformSolver FAST = PlatformSolver.fast();
    private static final Position HOPELESS = Boards.corners(31, 31);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void stoppingAtEveryNodeLeavesTrueBoundsAndAUsableSolver(boolean fast) {
        PlatformSolver solver = fast ? FAST.withThreads(1) : PlatformSolver.textbook();
        Position position = fast ? Boards.corners(5, 5) : Boards.corners(3, 3);
        Result<Analysis> whole = solver.analyse(position);
        Outcome outcome = whole.orElseThrow().outcome();
        for (long nodes = 0; nodes < whole.nodes(); nodes++) {
            Result<Analysis> result = solver.withNodeLimit(nodes).analyse(position);
            assertThat(result.nodes()).isEqualTo(nodes);
            assertHolds(((Result.Stopped<Analysis>) result).bounds(), outcome);
            assertThat(solver.solve(position).orElseThrow()).isEqualTo(outcome);
        }
        assertThat(solver.withNodeLimit(whole.nodes()).analyse(position)).isEqualTo(whole);
    }

    @Test
    void boundsOnLargerBoardsAreTrueWhereverTheSearchStops() throws Exception {
        int winnersKnown = 0;
        for (Boards.Known known : Boards.known("platforms-shapes")) {
            for (long nodes = 1;
                    FAST.withNodeLimit(nodes).solve(known.position()) instanceof Result.Stopped<Outcome> stopped;
                    nodes *= 3) {
                assertHolds(stopped.bounds(), Outcome.of(Player.A, known.result()));
                winnersKnown += stopped.bounds().winner().isPresent() ? 1 : 0;
            }
        }
        assertThat(winnersKnown).isPositive();
    }

    private static void assertHolds(Bounds bounds, Outcome outcome) {
        assertThat(outcome.length()).isBetween(bounds.minLength(), bounds.maxLength());
        assertThat(bounds.winner().orElse(outcome.winner())).isEqualTo(outcome.winner());
    }

    @Test
    void aTimeoutStopsEitherMethodWithNoAnswer() {
        for (PlatformSolver solver : List.of(FAST, PlatformSolver.textbook())) {
            Result<Outcome> result = solver.withTimeout(Duration.ofMillis(30)).solve(HOPELESS);
            assertThat(result).isInstanceOf(Result.Stopped.class);
            assertThatThrownBy(result::orElseThrow).isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void progressComesOnTheCallingThreadAndCancellingEndsEveryThread() {
        List<Progress> reports = new ArrayList<>();
        Thread caller = Thread.currentThread();
        Result<Outcome> result = FAST.withThreads(3)
                .withProgress(progress -> {
                    assertThat(Thread.currentThread()).isSameAs(caller);
                    reports.add(progress);
                })
                .withCancellation(() -> reports.size() >= 2 && searchThreads() == 2)
                .solve(HOPELESS);
        assertThat(result).isInstanceOf(Result.Stopped.class);
        assertThat(reports.get(1).nodes()).isGreaterThan(reports.get(0).nodes());
        assertThat(searchThreads()).isZero();
    }

    @Test
    void aListenersExceptionReachesTheCallerAndEndsEveryThread() {
        PlatformSolver solver = FAST.withThreads(2).withProgress(progress -> {
            if (searchThreads() > 0) {
                throw new IllegalStateException("from the listener");
            }
        });
        assertThatThrownBy(() -> solver.solve(HOPELESS)).hasMessage("from the listener");
        assertThat(searchThreads()).isZero();
    }

    @Test
    void aSmallBoardStartsNoThread() {
        List<Long> seen = new ArrayList<>();
        Result<Outcome> result = FAST.withThreads(8)
                .withCancellation(() -> !seen.add(searchThreads()))
                .solve(Boards.corners(5, 5));
        assertThat(result.orElseThrow().length()).isEqualTo(21);
        assertThat(seen).containsOnly(0L);
    }

    private static long searchThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("foothold-search"))
                .count();
    }

    @Test
    void anInterruptStopsTheSearchAndStaysSet() {
        Thread.currentThread().interrupt();
        Result<Outcome> result = FAST.solve(HOPELESS);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result).isInstanceOf(Result.Stopped.class);
    }

    @Test
    void aSearchAllocatesItsBudgetAndNothingForEachNode() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        PlatformSolver solver = FAST.withThreads(1).withMemory(1 << 20).withNodeLimit(500_000);
        assertThat(Boards.length(solver, Boards.corners(7, 7))).isEqualTo(45); // loads the classes
        long before = thread.getCurrentThreadAllocatedBytes();
        assertThat(solver.solve(Boards.corners(13, 13)).nodes()).isEqualTo(500_000);
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan((1 << 20) + 200_000);

        before = thread.getCurrentThreadAllocatedBytes();
        assertThat(Boards.length(FAST, Boards.corners(5, 5))).isEqualTo(21);
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000);
    }

    @Test
    void oneSolverServesSeveralThreads() {
        Random random = new Random(6);
        List<Position> positions = IntStream.range(0, 200)
                .mapToObj(i -> Boards.random(random, 6, 6, 0.1))
                .toList();
        assertThat(positions.parallelStream()
                        .map(position -> Boards.length(FAST, position))
                        .toList())
                .isEqualTo(positions.stream()
                        .map(position -> Boards.length(FAST, position))
                        .toList());
    }

    @Test
    void aSenselessBudgetIsRefusedByName() {
        assertThatThrownBy(() -> FAST.withThreads(0)).hasMessage("threads is 0, and it must be from 1 to 256");
        assertThatThrownBy(() -> FAST.withMemory(-1)).hasMessageContaining("bytes is -1");
        assertThatThrownBy(() -> FAST.withNodeLimit(-1)).hasMessageContaining("nodes is -1");
        assertThatThrownBy(() -> FAST.withTimeout(Duration.ofSeconds(-1))).hasMessageContaining("timeout");
    }

    @Test
    void aTimeoutTooLongForNanosecondsMeansNone() {
        assertThat(Boards.length(FAST.withTimeout(Duration.ofSeconds(Long.MAX_VALUE)), Boards.corners(3, 3)))
                .isEqualTo(7);
    }
}
