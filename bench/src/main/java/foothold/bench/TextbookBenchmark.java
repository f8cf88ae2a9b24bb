package foothold.bench;

import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** The fast platform search against unpruned minimax, on one thread. */
@State(Scope.Benchmark)
public class TextbookBenchmark {
    private static final PlatformSolver FAST = PlatformSolver.fast().withThreads(1);

    private final List<Position> small = Boards.read("small");
    private final List<Position> sixBySeven = List.of(Boards.corners(6, 7));

    static void report() throws RunnerException {
        Jmh times = Jmh.run(TextbookBenchmark.class);
        times.printRatio("smallSetTextbook", "smallSetFast");
        times.printRatio("sixBySevenTextbook", "sixBySevenFast");
    }

    @Benchmark
    public int smallSetFast() {
        return solve(FAST, small);
    }

    @Benchmark
    public int smallSetTextbook() {
        return solve(PlatformSolver.textbook(), small);
    }

    @Benchmark
    public int sixBySevenFast() {
        return solve(FAST, sixBySeven);
    }

    @Benchmark
    public int sixBySevenTextbook() {
        return solve(PlatformSolver.textbook(), sixBySeven);
    }

    private static int solve(PlatformSolver solver, List<Position> positions) {
        int sum = 0;
        for (Position position : positions) {
            sum += solver.solve(position).orElseThrow().length();
        }
        return sum;
    }
}
