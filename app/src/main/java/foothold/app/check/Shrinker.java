package foothold.app.check;

import foothold.app.cases.Case;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Runner;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Steps from a failure to the smallest neighbour that fails in the same way, until none does.
 *
 * <p>Running out of time or memory is too costly to see at every step. Those steps are tried under far lower limits,
 * and only the end of the path is confirmed under the real ones, going back along the path until a case still fails.
 */
final class Shrinker {
    private static final Duration BUDGET = Duration.ofSeconds(60);
    private static final Duration BRIEF_BUDGET = Duration.ofSeconds(2);
    private static final Duration EXHAUSTION_BUDGET = Duration.ofSeconds(4);
    private static final Duration PROBE = Duration.ofMillis(100);
    private static final long PROBE_MEGABYTES = 256;

    private final Exercise exercise;
    private final Runner runner;
    private final Limits limits;
    private final Set<Case> tried;
    private final List<Observation> crashes = new ArrayList<>();
    private Predicate<Sample> eligible = sample -> true;
    private long deadline;

    Shrinker(Exercise exercise, Runner runner, Limits limits, Set<Case> passed) {
        this.exercise = exercise;
        this.runner = runner;
        this.limits = limits;
        this.tried = new HashSet<>(passed);
    }

    /** Returns the crashes that were met while another way of failing was followed. */
    List<Observation> crashes() {
        return crashes;
    }

    /**
     * Hands ever smaller failures to {@code confirmed}, each seen in a process of its own under the real limits, as
     * {@code start} was. Returns whether no step from the last one fails.
     */
    boolean shrink(Failure start, Consumer<Failure> confirmed) {
        return shrink(start, BUDGET, confirmed);
    }

    /** Returns a small failure among the cases that are {@code wanted}, or nothing if {@code start} passes alone. */
    Optional<Failure> shrinkBriefly(Sample start, Predicate<Sample> wanted) {
        eligible = wanted;
        Deque<Failure> path = new ArrayDeque<>();
        alone(start).ifPresent(first -> shrink(first, BRIEF_BUDGET, path::push));
        return Optional.ofNullable(path.peek());
    }

    private boolean shrink(Failure start, Duration budget, Consumer<Failure> confirmed) {
        deadline = System.nanoTime() + runner.nanosFor(budget);
        // A smaller case that takes far longer is not going to fail in the same way.
        Limits probe = limits.within(start.reply().elapsed().multipliedBy(10).plusSeconds(1));
        for (Optional<Failure> current = Optional.of(start);
                current.isPresent();
                current = confirmedStep(current.get(), probe)) {
            confirmed.accept(current.get());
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

    /**
     * Looks for a case smaller than {@code seen} that runs out of time or memory under the real limits, for as long as
     * that is {@code wanted}. Hands over at most one, and returns whether no step from it fails.
     */
    boolean shrinkExhaustion(Failure seen, BooleanSupplier wanted, Consumer<Failure> confirmed) {
        Limits probe = new Limits(limits.time(), Math.min(limits.megabytes(), PROBE_MEGABYTES)).within(PROBE);
        deadline = System.nanoTime() + runner.nanosFor(EXHAUSTION_BUDGET);
        List<Failure> path = new ArrayList<>();
        for (Optional<Failure> step = step(seen, probe);
                step.isPresent() && wanted.getAsBoolean();
                step = step(step.get(), probe)) {
            path.add(step.get());
        }
        boolean finished = hasTime();
        deadline += runner.nanosFor(EXHAUSTION_BUDGET); // for the last try to begin
        for (int back = 0; back < path.size() && wanted.getAsBoolean() && hasTime(); back += 1 + back / 3) {
            Optional<Failure> again =
                    alone(path.get(path.size() - 1 - back).sample()).filter(seen::failsLike);
            if (again.isPresent()) {
                confirmed.accept(again.get());
                return finished && back == 0;
            }
        }
        return finished && path.isEmpty();
    }

    /** Returns the smallest untried neighbour of {@code from} that fails like it. */
    private Optional<Failure> step(Failure from, Limits probe) {
        List<Case> candidates = exercise.smaller(from.sample().value()).stream()
                .filter(candidate -> !tried.contains(candidate))
                .toList();
        List<Failure> found = new ArrayList<>();
        runner.runInTurn(hasTime() ? candidates : List.of(), probe, (index, reply) -> {
            tried.add(candidates.get(index));
            Sample sample = exercise.solved(candidates.get(index));
            Failure.of(sample, reply)
                    .filter(from::failsLike)
                    .filter(failure -> eligible.test(sample))
                    .ifPresent(found::add);
            if (from.reply().returned() && !reply.returned() && !reply.isExhaustion() && reply.isJudged()) {
                crashes.add(new Observation(sample, reply));
            }
            return found.isEmpty() && hasTime();
        });
        return found.stream().findFirst();
    }

    Optional<Failure> alone(Sample sample) {
        return Failure.of(sample, runner.runAlone(sample.value(), limits));
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }
}
