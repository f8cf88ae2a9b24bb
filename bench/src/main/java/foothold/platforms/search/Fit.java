package foothold.platforms.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Writes {@link Weights} anew, from searches of random boards. It shares the search's package to reach its parts. */
public final class Fit {
    private static final Path SOURCE = Path.of("core/src/main/java/foothold/platforms/search/Weights.java");
    private static final int BATCHES = 30;
    private static final long BATCH_NODES = 15_000_000;
    private static final long STEPS = 12_000_000;

    private Fit() {}

    public static void run() throws IOException {
        List<Example> examples = LongStream.rangeClosed(1, BATCHES)
                .parallel()
                .boxed()
                .flatMap(seed -> Examples.make(seed, BATCH_NODES).stream())
                .toList();
        Trainer trainer = new Trainer(examples);
        trainer.train(STEPS);
        System.out.printf(
                "Fitted to %,d examples. On other boards it guesses %.1f%% of the answers.%n",
                examples.size(), 100 * trainer.accuracy(Examples.make(0, BATCH_NODES)));
        write(trainer.rounded());
    }

    static void write(Trainer.Rounded weights) throws IOException {
        Files.writeString(SOURCE, """
                package foothold.platforms.search;

                /** The {@link Network}'s weights, each row ending in a bias. Written by {@code bench/run fit}. */
                final class Weights {
                    // spotless:off
                    /** From each feature to a unit. */
                    static final int[][] HIDDEN = {
                %s    };

                    /** From each unit to a guess. */
                    static final int[][] OUTPUT = {
                %s    };
                    // spotless:on

                    private Weights() {}
                }
                """.formatted(rows(weights.hidden()), rows(weights.output())));
    }

    private static String rows(int[][] weights) {
        return Arrays.stream(weights)
                .map(row -> Arrays.stream(row)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(", ", "        {", "},\n")))
                .collect(Collectors.joining());
    }
}
