package foothold.app.check;

import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Runner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs on past the first failure for a moment, to see where else the solution fails. */
final class Survey {
    private static final Duration BUDGET = Duration.ofSeconds(4);
    private static final Duration TIME_EACH = Duration.ofSeconds(1);
    private static final int FROM_THE_SUITE = 400;

    private Survey() {}

    /**
     * Returns the failure, then the problem's telling cases, then some from all over the suite. A case that runs out of
     * this survey's short time, or is not judged, shows nothing, and is left out.
     */
    static List<Observation> after(
            Failure failure, List<Sample> suite, Exercise exercise, Runner runner, Limits limits) {
        int stride = Math.max(1, suite.size() / FROM_THE_SUITE);
        List<Sample> samples = Stream.concat(
                        exercise.telling().stream(),
                        IntStream.range(0, suite.size() / stride).mapToObj(i -> suite.get(i * stride)))
                .distinct()
                .filter(sample -> !sample.equals(failure.sample()))
                .toList();
        List<Observation> observations = new ArrayList<>(List.of(new Observation(failure.sample(), failure.reply())));
        long deadline = System.nanoTime() + runner.nanosFor(BUDGET);
        runner.run(samples.stream().map(Sample::value).toList(), limits.shared().within(TIME_EACH), (index, reply) -> {
            if (!reply.isExhaustion() && reply.isJudged()) {
                observations.add(new Observation(samples.get(index), reply));
            }
            return System.nanoTime() - deadline < 0;
        });
        return observations;
    }
}
