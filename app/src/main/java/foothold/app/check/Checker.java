package foothold.app.check;

import foothold.app.cases.Case;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.CompileError;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * One check: runs a suite until a case fails, shrinks that case, and diagnoses it.
 *
 * <p>Cases share a process for speed, but a solution is accused only of what it also does alone in a new one.
 */
public final class Checker {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.messages");

    private static final long REDRAW_NANOS = 50_000_000;

    private final Source source;
    private final Exercise exercise;
    private final List<Sample> suite;
    private final Limits limits;
    private final Consumer<Message> progress;

    private final Set<Case> passed = new HashSet<>();
    private final List<Finding> diagnosis = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private Optional<Failure> suspect = Optional.empty();
    private Optional<Failure> failure = Optional.empty();
    private int cases;
    private int unconfirmed;
    private long nextShown = System.nanoTime();

    private Checker(Source source, List<Sample> suite, Limits limits, Consumer<Message> progress) {
        this.source = source;
        this.exercise = Exercises.of(suite.get(0).value().problem());
        this.suite = suite;
        this.limits = limits;
        this.progress = progress;
    }

    /**
     * Checks {@code source} on one or more cases of one problem. If the thread is interrupted, it cleans up and reports
     * what it has found so far.
     */
    public static Report check(Source source, List<Sample> suite, Limits limits, Consumer<Message> progress) {
        return new Checker(source, suite, limits, progress).check();
    }

    private Report check() {
        progress.accept(MESSAGES.message("progress.building"));
        try (Runner runner = Runner.build(source, exercise.problem(), exercise::wireForm)) {
            examine(runner);
            notes.addAll(runner.notes());
            return report(failure.map(Failure::verdict).or(() -> Optional.of(Verdict.PASS)));
        } catch (CompileError refusal) {
            diagnosis.add(Finding.compileError(refusal));
            return report(Optional.of(Verdict.COMPILE_ERROR));
        } catch (CancellationException interrupted) {
            failure.ifPresent(found -> notes.add(MESSAGES.message("note.interrupted")));
            return report(failure.map(Failure::verdict));
        }
    }

    private void examine(Runner runner) {
        while (cases < suite.size() && failure.isEmpty()) {
            runUntilSuspect(runner);
            if (suspect.isPresent()) {
                progress.accept(MESSAGES.message("progress.shrinking", cases + 1));
                pursue(suspect.get(), runner);
            }
        }
        if (failure.isPresent()) {
            progress.accept(MESSAGES.message("progress.diagnosing"));
            diagnosis.addAll(new Diagnosis(exercise, source, runner, limits)
                    .of(failure.get().sample(), failure.get().reply()));
        }
    }

    private void runUntilSuspect(Runner runner) {
        List<Sample> rest = suite.subList(cases, suite.size());
        runner.run(rest.stream().map(Sample::value).toList(), limits, (index, reply) -> {
            suspect = Failure.of(rest.get(index), reply);
            if (suspect.isEmpty()) {
                passed.add(rest.get(index).value());
                cases++;
                showCount();
            }
            return suspect.isEmpty();
        });
    }

    /** A console can take longer to redraw a line than a case takes to run. */
    private void showCount() {
        if (System.nanoTime() - nextShown >= 0) {
            nextShown = System.nanoTime() + REDRAW_NANOS;
            progress.accept(MESSAGES.message("progress.running", cases, suite.size()));
        }
    }

    private void pursue(Failure seen, Runner runner) {
        int number = cases + 1;
        boolean smallest = new Shrinker(exercise, runner, limits, passed).shrink(seen, confirmed -> {
            failure = Optional.of(confirmed);
            cases = number;
        });
        cases = number;
        if (failure.isEmpty()) {
            unconfirmed++;
        } else if (!smallest) {
            notes.add(MESSAGES.message("note.smaller"));
        }
    }

    private Report report(Optional<Verdict> verdict) {
        if (unconfirmed > 0) {
            notes.add(MESSAGES.message("note.unconfirmed", unconfirmed));
        }
        return new Report(
                exercise.problem(), verdict, cases, suite.size(), failure, List.copyOf(diagnosis), List.copyOf(notes));
    }
}
