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
        // Unpruned minimax takes many seconds here, which is warm-up enough, so it is timed once.
        long start = System.nanoTime();
        long nodes = PlatformSolver.textbook().solve(Boards.corners(6, 7)).nodes();
        double nanos = (double) (System.nanoTime() - start);
        System.out.printf(
                "sixBySevenTextbook: %,d nodes, %.1f s, %,.0f times sixBySevenFast%n",
                nodes, nanos / 1e9, nanos / times.nanos("sixBySevenFast"));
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

    private static int solve(PlatformSolver solver, List<Position> positions) {
        int sum = 0;
        for (Position position : positions) {
            sum += solver.solve(position).orElseThrow().length();
        }
        return sum;
    }
}
