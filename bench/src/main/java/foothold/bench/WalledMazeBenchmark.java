package foothold.bench;

import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/**
 * A 1000 by 1000 map with a fifth of it walls, and k = 10<sup>6</sup>. Foothold goes from the rows of text to the walk as
 * a string. JGraphT only searches, on a graph that is already built.
 */
@State(Scope.Benchmark)
public class WalledMazeBenchmark {
    private static final int SIDE = 1000;
    private static final int STEPS = 1_000_000;

    private final List<String> grid = grid();

    /** The same map as a graph, in a state of its own so that only JGraphT's process holds it. */
    @State(Scope.Benchmark)
    public static class Built {
        final Graph<Integer, DefaultEdge> graph = graphOf(grid());
    }

    static void report() throws RunnerException {
        if (new WalledMazeBenchmark().foothold().length() != STEPS) {
            throw new IllegalStateException("The map has no walk, so there would be less to measure");
        }
        Jmh.run(WalledMazeBenchmark.class).printRatio("jgrapht", "foothold");
    }

    @Benchmark
    public String foothold() {
        return MazeSolver.solve(Maze.withWalls(grid, 1, 1, SIDE, SIDE, STEPS)).text();
    }

    @Benchmark
    public double jgrapht(Built built) {
        return new BFSShortestPath<>(built.graph).getPaths(SIDE * SIDE - 1).getWeight(0);
    }

    /** The edges are free, which joins the corners. */
    private static List<String> grid() {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < SIDE; row++) {
            StringBuilder marks = new StringBuilder();
            for (int column = 0; column < SIDE; column++) {
                boolean edge = row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0;
                marks.append(!edge && random.nextInt(5) == 0 ? '#' : '.');
            }
            rows.add(marks.toString());
        }
        return rows;
    }

    private static Graph<Integer, DefaultEdge> graphOf(List<String> grid) {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (grid.get(cell / SIDE).charAt(cell % SIDE) == '.') {
                graph.addVertex(cell);
                if (cell % SIDE > 0 && graph.containsVertex(cell - 1)) {
                    graph.addEdge(cell - 1, cell);
                }
                if (graph.containsVertex(cell - SIDE)) {
                    graph.addEdge(cell - SIDE, cell);
                }
            }
        }
        return graph;
    }
}
