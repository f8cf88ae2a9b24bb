package foothold.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import java.io.IOException;
import java.util.List;

/** Hard boards. Each time is the command's own {@code seconds} in a new process, so it includes Java's warming up. */
final class EngineBenchmark {
    private static final int LARGEST_FULL_BOARD = 12;

    private EngineBenchmark() {}

    static void reportSets() throws IOException, InterruptedException {
        for (String set : List.of("medium", "shapes", "large")) {
            for (int threads = 1; threads <= 2; threads++) {
                List<JsonNode> answers = solve(Boards.file(set).toString(), threads);
                long nodes = answers.stream()
                        .mapToLong(answer -> answer.path("nodes").asLong())
                        .sum();
                double seconds = answers.stream()
                        .mapToDouble(answer -> answer.path("seconds").asDouble())
                        .sum();
                System.out.printf("%-7s %d thread(s) %,12d nodes %7.2f s%n", set, threads, nodes, seconds);
            }
        }
    }

    static void reportFullBoards() throws IOException, InterruptedException {
        System.out.println(
                "| Board | Winner | Moves | Nodes, one thread | Seconds, one thread | Seconds, two threads |");
        for (int side = 2; side <= LARGEST_FULL_BOARD; side++) {
            String typed = CaseWriter.judgeForm(new Case.OfPlatforms(Boards.corners(side, side)));
            JsonNode one = solve(typed, 1).get(0);
            JsonNode two = solve(typed, 2).get(0);
            System.out.printf(
                    "| %d×%d | %s | %d | %,d | %.2f | %.2f |%n",
                    side,
                    side,
                    one.path("winner").asText(),
                    one.path("answer").asInt(),
                    one.path("nodes").asLong(),
                    one.path("seconds").asDouble(),
                    two.path("seconds").asDouble());
        }
    }

    static void reportAnalysis() {
        PlatformSolver solver = PlatformSolver.fast().withThreads(1);
        for (String set : List.of("medium", "large")) {
            long solving = 0;
            long analysing = 0;
            for (Position position : Boards.read(set)) {
                solving += solver.solve(position).nodes();
                analysing += solver.analyse(position).nodes();
            }
            System.out.printf(
                    "%-7s analyse / solve = %,d / %,d nodes = %.1f%n",
                    set, analysing, solving, (double) analysing / solving);
        }
    }

    private static List<JsonNode> solve(String input, int threads) throws IOException, InterruptedException {
        String output = Command.foothold("solve", "--json", "--timeout=0", "--threads=" + threads, input)
                .output();
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(output)
                .readAll();
    }
}
