package foothold.bench;

import foothold.Foothold;
import foothold.maze.Maze;
import foothold.maze.TextbookMazeSolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** The judge's largest maze as a string, against depth-first search and against merely making such a string. */
@State(Scope.Benchmark)
public class OpenMazeBenchmark {
    // Not final, so that the compiler cannot solve the maze in advance.
    int side = 50;
    int k = 2500;

    static void report() throws RunnerException {
        Jmh times = Jmh.run(OpenMazeBenchmark.class);
        times.printRatio("textbook", "direct");
        times.printRatio("direct", "repeat");
    }

    @Benchmark
    public String direct() {
        return Foothold.solution(side, side, 1, side, 2, side - 1, k);
    }

    @Benchmark
    public String textbook() {
        return TextbookMazeSolver.solve(Maze.open(side, side, 1, side, 2, side - 1, k))
                .answer()
                .text();
    }

    @Benchmark
    public String repeat() {
        return "d".repeat(k);
    }
}
