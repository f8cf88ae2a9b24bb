package foothold.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole runs on long JSON Lines and CSV files in a small heap, to show that time grows linearly. */
final class StreamingBenchmark {
    private static final int HEAP_MEGABYTES = 128;

    private StreamingBenchmark() {}

    static void report() throws IOException, InterruptedException {
        List<String> cases = new ArrayList<>(Files.readAllLines(Path.of("testdata/cases/maze-open.jsonl")));
        cases.addAll(Files.readAllLines(Path.of("testdata/cases/maze-walls.jsonl")));
        cases.addAll(Files.readAllLines(Path.of("testdata/cases/published.jsonl")));
        report("JSON Lines", "", cases);
        List<String> table = Command.foothold("generate", "maze", "--format", "csv")
                .output()
                .lines()
                .toList();
        report("CSV", table.get(0) + "\n", table.subList(1, table.size()));
    }

    private static void report(String form, String header, List<String> cases)
            throws IOException, InterruptedException {
        System.out.println(form);
        double shorter = seconds(header, cases, 100_000);
        double longer = seconds(header, cases, 1_000_000);
        System.out.printf("ten times the cases take %.1f times as long%n", longer / shorter);
    }

    private static double seconds(String header, List<String> cases, int count)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("foothold", ".txt");
        try {
            try (Writer out = Files.newBufferedWriter(file)) {
                out.write(header);
                for (int i = 0; i < count; i++) {
                    out.write(cases.get(i % cases.size()) + "\n");
                }
            }
            double seconds = Command.foothold("solve", file.toString())
                    .withHeap(HEAP_MEGABYTES)
                    .seconds();
            System.out.printf(
                    "%,9d cases, %3d MB, in a %d MB heap: %.1f s%n",
                    count, Files.size(file) >> 20, HEAP_MEGABYTES, seconds);
            return seconds;
        } finally {
            Files.delete(file);
        }
    }
}
