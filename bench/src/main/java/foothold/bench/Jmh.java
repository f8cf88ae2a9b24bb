package foothold.bench;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The warm times of one class's JMH methods, each in a process of its own. */
final class Jmh {
    private final Map<String, Double> nanos = new HashMap<>();

    private Jmh() {}

    /** Runs each method for three seconds of warm-up and three of measurement, and prints its time. */
    static Jmh run(Class<?> benchmarks) throws RunnerException {
        Jmh times = new Jmh();
        Runner runner = new Runner(new OptionsBuilder()
                .include(benchmarks.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgs("-XX:+UseSerialGC")
                .warmupIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(3)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        for (RunResult result : runner.run()) {
            String method = result.getParams().getBenchmark().replaceFirst(".*\\.", "");
            times.nanos.put(method, result.getPrimaryResult().getScore());
            System.out.printf(
                    "%-28s %,18.3f us%n", method, result.getPrimaryResult().getScore() / 1e3);
        }
        return times;
    }

    double nanos(String method) {
        return Objects.requireNonNull(nanos.get(method));
    }

    /** Prints how many times as long {@code slower} took as {@code faster}. */
    void printRatio(String slower, String faster) {
        System.out.printf("%s / %s = %,.1f%n", slower, faster, nanos(slower) / nanos(faster));
    }
}
