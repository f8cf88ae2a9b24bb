package foothold.app.check;

import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Counts the cases that a solution passes, and can go on counting after it has failed one. */
final class Tally {
    /** The check has waited out one limit already. */
    private static final int MOST_EXHAUSTIONS = 2;

    /** A crash can cost a new process, and some solutions crash on thousands of cases. */
    private static final Duration MOST_TIME_IN_CRASHES = Duration.ofSeconds(30);

    private int tried;
    private int passed;
    private Optional<Observation> slowest = Optional.empty();
    private Optional<Sample> timedOut = Optional.empty();
    private int exhaustions;
    private long nanosInCrashes;
    private long lastReply;

    void add(Observation seen) {
        tried++;
        passed += seen.isRight() ? 1 : 0;
        if (slowest.isEmpty()
                || seen.reply().elapsed().compareTo(slowest.get().reply().elapsed()) > 0) {
            slowest = Optional.of(seen);
        }
        if (seen.reply().kind() == Kind.TIME && timedOut.isEmpty()) {
            timedOut = Optional.of(seen.sample());
        }
    }

    int tried() {
        return tried;
    }

    Optional<Observation> slowest() {
        return slowest;
    }

    /** Runs the cases of {@code suite} that are not counted yet, under the real limits, until failures have cost too much. */
    void runOn(List<Sample> suite, Runner runner, Limits limits, Runnable progress) {
        List<Sample> rest = suite.subList(tried, suite.size());
        lastReply = System.nanoTime();
        runner.run(rest.stream().map(Sample::value).toList(), limits, (index, shared) -> {
            Sample sample = rest.get(index);
            // The memory may be what earlier cases left in the process.
            Reply reply = shared.kind() == Kind.MEMORY ? runner.runAlone(sample.value(), limits) : shared;
            add(new Observation(sample, reply));
            progress.run();
            long now = System.nanoTime();
            exhaustions += reply.isExhaustion() ? 1 : 0;
            nanosInCrashes += reply.returned() || reply.isExhaustion() ? 0 : now - lastReply;
            lastReply = now;
            return exhaustions < MOST_EXHAUSTIONS && nanosInCrashes < MOST_TIME_IN_CRASHES.toNanos();
        });
    }

    Score score(Report report) {
        return new Score(report.covering(tried, slowest), passed, timedOut);
    }
}
