package foothold.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final PlatformSolver FAST = PlatformSolver.fast().withThreads(1);
    private static final Position MIDDLE = Position.of(Boards.full(7, 8), new int[] {3, 2}, new int[] {2, 5});

    @Test
    void theNextPositionIsMostlyKnownAlready() {
        PlatformSolver solver = FAST.withSession(new Session());
        Position next =
                MIDDLE.play(solver.analyse(MIDDLE).orElseThrow().bestLine().get(0));
        Result<Outcome> alone = FAST.solve(next);
        Result<Outcome> kept = solver.solve(next);
        assertThat(kept.orElseThrow()).isEqualTo(alone.orElseThrow());
        assertThat(kept.nodes()).isLessThan(alone.nodes() / 10);
    }

    @Test
    void aStoppedSearchGoesOnWhereItWas() {
        long whole = FAST.solve(MIDDLE).nodes();
        PlatformSolver solver = FAST.withSession(new Session()).withNodeLimit(whole / 3);
        List<Result<Outcome>> results =
                IntStream.range(0, 10).mapToObj(i -> solver.solve(MIDDLE)).toList();
        assertThat(results.get(0)).isInstanceOf(Result.Stopped.class);
        assertThat(results.get(1).nodes()).isEqualTo(whole / 3);
        assertThat(results.get(9).orElseThrow()).isEqualTo(FAST.solve(MIDDLE).orElseThrow());
    }

    @Test
    void noMixOfGamesStopsAndThreadsChangesAnAnswer() {
        Session session = new Session();
        IntStream.range(0, 60).parallel().forEach(seed -> {
            Random random = new Random(seed);
            Position position = Boards.random(random, 5, 5 + seed % 2, 0.15);
            while (!position.legalMoves().isEmpty()) {
                PlatformSolver solver = FAST.withSession(session);
                solver.withNodeLimit(random.nextInt(300)).analyse(position);
                assertThat(solver.analyse(position).orElseThrow())
                        .isEqualTo(FAST.analyse(position).orElseThrow());
                List<Direction> moves = position.legalMoves();
                position = position.play(moves.get(random.nextInt(moves.size())));
            }
        });
    }

    @Test
    void eachMoveIsReportedOnceAndAHardOneHoldsNoneBack() {
        List<MoveOutcome> heard = new ArrayList<>();
        Position position = Position.of(Boards.full(8, 8), new int[] {3, 2}, new int[] {2, 5});
        Analysis analysis = FAST.analyse(position, heard::add).orElseThrow();
        assertThat(heard).containsExactlyInAnyOrderElementsOf(analysis.moves());
        assertThat(heard.get(0)).isNotEqualTo(analysis.moves().get(0));
    }
}
