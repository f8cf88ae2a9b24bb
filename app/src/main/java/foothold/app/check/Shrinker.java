package foothold.app.check;

import foothold.app.cases.Case;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Runner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Steps from a failure to the smallest neighbour that fails in the same way, until none does.
 *
 * <p>Running out of time or memory is too costly to see at every step. Those steps are tried under far lower limits,
 * and only the end of the path is confirmed under the real ones, going back along the path until a case still fails.
 */
final class Shrinker {
    private static final Duration BUDGET = Duration.ofSeconds(60);
    private static final Duration EXHAUSTION_BUDGET = Duration.ofSeconds(10);
    private static final Duration SHORTEST_PROBE = Duration.ofMillis(100);
    private static final Duration LONGEST_PROBE = Duration.ofMillis(500);
    private static final long PROBE_MEGABYTES = 256;

    private final Exercise exercise;
    private final Runner runner;
    private final Limits limits;
    private final Set<Case> tried;
    private long deadline;

    Shrinker(Exercise exercise, Runner runner, Limits limits, Set<Case> passed) {
        this.exercise = exercise;
        this.runner = runner;
        this.limits = limits;
        this.tried = new HashSet<>(passed);
    }

    /**
     * Hands ever smaller failures to {@code confirmed}, each seen in a process of its own under the real limits. It
     * hands over none if {@code seen} does not fail again. Returns whether no step from the last one fails.
     */
    boolean shrink(Failure seen, Consumer<Failure> confirmed) {
        if (seen.isExhaustion()) {
            return shrinkExhaustion(seen, confirmed);
        }
        Optional<Failure> current = alone(seen.sample());
        deadline = System.nanoTime() + BUDGET.toNanos();
        // A smaller case that takes far longer is not going to fail in the same way.
        Limits probe = limits.within(seen.reply().elapsed().multipliedBy(10).plusSeconds(1));
        while (current.isPresent()) {
            confirmed.accept(current.get());
            current = confirmedStep(current.get(), probe);
        }
        return hasTime();
    }

    private Optional<Failure> confirmedStep(Failure from, Limits probe) {
        for (Optional<Failure> step = step(from, probe); step.isPresent(); step = step(from, probe)) {
            Optional<Failure> again = alone(step.get().sample()).filter(from::failsLike);
            if (again.isPresent()) {
                return again;
            }
        }
        return Optional.empty();
    }

    private boolean shrinkExhaustion(Failure seen, Consumer<Failure> confirmed) {
        Duration share = limits.time().dividedBy(40);
        Limits probe = new Limits(limits.time(), Math.min(limits.megabytes(), PROBE_MEGABYTES))
                .within(share.compareTo(SHORTEST_PROBE) > 0 ? share : SHORTEST_PROBE)
                .within(LONGEST_PROBE);
        deadline = System.nanoTime() + EXHAUSTION_BUDGET.toNanos();
        List<Failure> path = new ArrayList<>();
        for (Optional<Failure> step = Optional.of(seen); step.isPresent(); step = step(step.get(), probe)) {
            path.add(step.get());
        }
        boolean finished = hasTime();
        int last = path.size() - 1;
        for (int back = 0; ; back = 2 * back + 1) {
            Optional<Failure> again = alone(path.get(Math.max(0, last - back)).sample());
            if (again.isPresent() && (seen.failsLike(again.get()) || back >= last)) {
                confirmed.accept(again.get());
                return finished && back == 0;
            }
            if (back >= last) {
                return false;
            }
        }
    }

    /** Returns the smallest untried neighbour of {@code from} that fails like it. */
    private Optional<Failure> step(Failure from, Limits probe) {
        List<Case> candidates = exercise.smaller(from.sample().value()).stream()
                .filter(candidate -> !tried.contains(candidate))
                .toList();
        List<Failure> found = new ArrayList<>();
        runner.run(hasTime() ? candidates : List.of(), probe, (index, reply) -> {
            tried.add(candidates.get(index));
            Failure.of(exercise.solved(candidates.get(index)), reply)
                    .filter(from::failsLike)
                    .ifPresent(found::add);
            return found.isEmpty() && hasTime();
        });
        return found.stream().findFirst();
    }

    private Optional<Failure> alone(Sample sample) {
        return Failure.of(sample, runner.runAlone(sample.value(), limits));
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }
}
