package foothold.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.grid.Direction;
import foothold.platforms.search.CutOff;
import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class SolverPropertiesTest {
    private static final PlatformSolver FAST = PlatformSolver.fast();

    @Provide
    Arbitrary<Position> positions() {
        return Arbitraries.randomValue(random ->
                Boards.random(random, 3 + random.nextInt(5), 3 + random.nextInt(5), 0.25 * random.nextDouble()));
    }

    @Property(seed = "1", tries = 150)
    void turningABoardKeepsTheAnswer(@ForAll("positions") Position position) {
        int[][] board = position.board();
        int[][] turned = new int[position.columns()][position.rows()];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                turned[column][board.length - 1 - row] = board[row][column];
            }
        }
        int[] a = Boards.location(position, Player.A);
        int[] b = Boards.location(position, Player.B);
        Position image = Position.of(
                turned, new int[] {a[1], board.length - 1 - a[0]}, new int[] {b[1], board.length - 1 - b[0]});
        assertThat(Boards.length(FAST, image)).isEqualTo(Boards.length(FAST, position));
    }

    @Property(seed = "2", tries = 150)
    void paddingABoardKeepsTheAnswer(
            @ForAll("positions") Position position,
            @ForAll @IntRange(min = 2, max = 23) int top,
            @ForAll @IntRange(min = 2, max = 23) int left,
            @ForAll boolean islands) {
        int[][] padded = new int[32][32];
        for (int row = 0; row < position.rows(); row++) {
            System.arraycopy(position.board()[row], 0, padded[top + row], left, position.columns());
        }
        // Islands in the corners keep the margins from being dropped, so that the widest bitboards are used.
        padded[0][0] = islands ? 1 : 0;
        padded[31][31] = islands ? 1 : 0;
        int[] a = Boards.location(position, Player.A);
        int[] b = Boards.location(position, Player.B);
        Position image = Position.of(padded, new int[] {a[0] + top, a[1] + left}, new int[] {b[0] + top, b[1] + left});
        assertThat(Boards.length(FAST, image)).isEqualTo(Boards.length(FAST, position));
    }

    @Property(seed = "3", tries = 100)
    void theBestLineIsLegalAndEachPositionOnItHasItsValue(@ForAll("positions") Position start) {
        Analysis analysis = FAST.analyse(start).orElseThrow();
        int left = analysis.outcome().length();
        assertThat(analysis.bestLine()).hasSize(left);
        Position position = start;
        for (Direction move : analysis.bestLine()) {
            position = position.play(move);
            assertThat(FAST.solve(position).orElseThrow())
                    .isEqualTo(new Outcome(analysis.outcome().winner(), --left));
        }
        assertThat(position.legalMoves()).isEmpty();
    }

    @Property(seed = "4", tries = 100)
    void aTinyTableGivesTheSameAnswer(
            @ForAll("positions") Position position, @ForAll @IntRange(max = 20_000) int bytes) {
        assertThat(Boards.length(FAST.withMemory(bytes), position)).isEqualTo(Boards.length(FAST, position));
    }

    /** Boards on which a question outlasts the 512 nodes after which {@link Boards#fast} can first start threads. */
    @Provide
    Arbitrary<Position> longSearches() {
        return Arbitraries.randomValue(random -> Boards.random(random, 7, 8, 0.1 * random.nextDouble()))
                .filter(position ->
                        FAST.withThreads(1).withNodeLimit(20_000).solve(position) instanceof Result.Stopped);
    }

    @Property(seed = "5", tries = 12)
    void anyNumberOfThreadsGivesTheSameAnalysis(
            @ForAll("longSearches") Position position,
            @ForAll @IntRange(min = 2, max = 6) int threads,
            @ForAll boolean tinyTable) {
        long started = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
        PlatformSolver eager = Boards.fast(EnumSet.allOf(CutOff.class), 0)
                .withThreads(threads)
                .withMemory(tinyTable ? 1 << 18 : 1 << 24);
        assertThat(eager.analyse(position).orElseThrow())
                .isEqualTo(FAST.withThreads(1).analyse(position).orElseThrow());
        assertThat(ManagementFactory.getThreadMXBean().getTotalStartedThreadCount())
                .isGreaterThanOrEqualTo(started + threads - 1);
    }
}
