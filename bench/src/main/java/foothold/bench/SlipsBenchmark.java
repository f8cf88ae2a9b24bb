package foothold.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Whole runs of check on the solutions in samples/slips. */
final class SlipsBenchmark {
    private static final Path SLIPS = Path.of("samples", "slips");

    private SlipsBenchmark() {}

    /** How long the right ones take, against the first release. */
    static void reportRight() throws IOException, InterruptedException {
        double before = 0;
        double now = 0;
        try (Stream<Path> files = Files.list(SLIPS.resolve("right"))) {
            for (Path file : files.sorted().toList()) {
                double released =
                        Release.foothold("check", file.toString()).quiet().seconds();
                double current =
                        Command.foothold("check", file.toString()).quiet().seconds();
                System.out.printf("%-18s %5.1f s, against %5.1f s%n", file.getFileName(), current, released);
                before += released;
                now += current;
            }
        }
        System.out.printf("in all %.1f s, against %.1f s = %.2f%n", now, before, now / before);
    }

    /** For how many of the others an edit is confirmed, and how long the whole run takes. */
    static void reportHints() throws IOException, InterruptedException {
        List<Double> waits = new ArrayList<>();
        int confirmed = 0;
        int labelled = 0;
        for (String row :
                Files.readAllLines(SLIPS.resolve("slips.tsv")).stream().skip(1).toList()) {
            String[] cells = row.split("\t", -1);
            long start = System.nanoTime();
            String report = Command.foothold("check", SLIPS.resolve(cells[0]).toString(), "--json", "--hint")
                    .quiet()
                    .endingWith(1)
                    .output();
            double seconds = (System.nanoTime() - start) / 1e9;
            List<String> lines = new ArrayList<>();
            new ObjectMapper().readTree(report).at("/hint/lines").forEach(line -> lines.add(line.asText()));
            waits.add(seconds);
            confirmed += lines.isEmpty() ? 0 : 1;
            labelled += Collections.disjoint(lines, List.of(cells[1].split(",", -1))) ? 0 : 1;
            System.out.printf("%-18s %5.1f s  %-9s %-6s %s%n", cells[0], seconds, lines, cells[1], cells[2]);
        }
        Collections.sort(waits);
        System.out.printf(
                "%d of %d confirmed, %d at a labelled line; median %.1f s%n",
                confirmed, waits.size(), labelled, waits.get(waits.size() / 2));
    }
}
