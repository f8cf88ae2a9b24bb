package foothold.app.check;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Background;
import foothold.app.check.run.CompileError;
import foothold.app.check.run.Host;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.check.run.Watched;
import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One check: runs a suite until a case fails, shrinks that case, and diagnoses it.
 *
 * <p>For speed, cases share processes, under lower limits. A case that passes those limits is run again alone under the
 * real ones. Any other failure is excused only if it comes back each time in the same company, and never alone.
 */
public final class Checker {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.messages");
    static final String INCONSISTENT = "inconsistent";

    private static final long REDRAW_NANOS = 50_000_000;

    /** A failure by chance could come back in one replay, but hardly in two. */
    private static final int REPLAYS = 2;

    /** How many times slower than alone a case must be, to have hung. */
    private static final int HANG = 20;

    private final Exercise exercise;
    private final Source source;
    private final Host host;
    private final Limits limits;
    private final Observer observer;

    private final Set<Case> passed = new HashSet<>();
    private final List<Finding> diagnosis = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private final List<Observation> survey = new ArrayList<>();
    private final Tally tally = new Tally();
    private final Unjudged unjudged = new Unjudged();
    private List<Sample> suite = List.of();
    private Limits shared;
    private Optional<Failure> suspect = Optional.empty();
    private volatile Optional<Failure> failure = Optional.empty();
    private String prints = "";
    private int excused;
    private long nextShown = System.nanoTime();

    private Checker(Exercise exercise, Source source, Host host, Limits limits, Observer observer) {
        this.host = host;
        this.exercise = exercise;
        this.source = source;
        this.limits = limits;
        this.shared = limits.shared();
        this.observer = observer;
    }

    /**
     * Checks {@code source} on one or more cases. If the thread is interrupted, it cleans up and reports what it has
     * found so far.
     *
     * @param suite is asked once the solution is built, so that it can be made meanwhile
     */
    public static Report check(
            Exercise exercise,
            Source source,
            Supplier<List<Sample>> suite,
            Host host,
            Limits limits,
            Observer observer) {
        return new Checker(exercise, source, host, limits, observer).check(suite, host::cores, false);
    }

    /**
     * As {@link #check}, but runs on after a failure to count the cases that pass.
     *
     * @param cores gives how many are this check's to use
     */
    public static Score score(
            Exercise exercise,
            Source source,
            Supplier<List<Sample>> suite,
            Host host,
            Limits limits,
            Observer observer,
            IntSupplier cores) {
        Checker checker = new Checker(exercise, source, host, limits, observer);
        checker.suite = suite.get(); // a file that does not compile has failed this many too
        return checker.tally.score(checker.check(suite, cores, true));
    }

    private Report check(Supplier<List<Sample>> supplier, IntSupplier cores, boolean runsOn) {
        observer.progress(MESSAGES.message("progress.building"));
        try (Runner runner = Runner.build(source, exercise.problem(), exercise::wireForm, host)) {
            runner.limitCores(cores);
            suite = supplier.get();
            try {
                examine(runner);
            } catch (CompileError refusal) {
                runner.missingFeature(refusal.in(Language.EN)).ifPresent(notes::add);
                throw refusal;
            }
            if (runsOn && failure.isPresent()) {
                // A case that passed only the lower limits may be within the real ones.
                suspect.filter(seen -> !seen.reply().isExhaustion())
                        .ifPresent(seen -> tally.add(new Observation(seen.sample(), seen.reply())));
                tally.runOn(suite, runner, limits, () -> showCount("progress.counting"));
            }
            notes.addAll(runner.notes());
            Verdict otherwise = unjudged.count() > 0 ? Verdict.UNJUDGED : Verdict.PASS;
            return report(Optional.of(failure.map(Failure::verdict).orElse(otherwise)));
        } catch (CompileError refusal) {
            diagnosis.add(Finding.compileError(refusal));
            return report(Optional.of(Verdict.COMPILE_ERROR));
        } catch (CancellationException interrupted) {
            failure.ifPresent(found -> notes.add(MESSAGES.message("note.interrupted")));
            return report(failure.map(Failure::verdict));
        }
    }

    private void examine(Runner runner) {
        while (tally.tried() < suite.size() && failure.isEmpty() && !unjudged.costTooMuch()) {
            List<Case> company = runUntilSuspect(runner);
            if (suspect.isPresent()) {
                observer.progress(MESSAGES.message("progress.shrinking", tally.tried() + 1));
                pursue(suspect.get(), company, runner);
            }
        }
        if (failure.isPresent()) {
            diagnose(failure.get(), runner);
            return;
        }
        if (unjudged.count() > 0) {
            unjudged.finding(source).ifPresent(diagnosis::add);
            return;
        }
        Sample deepest = deepest();
        if (runner.overflowsHalfTheStack(deepest.value(), shared)) {
            notes.add(MESSAGES.message("note.stack", CaseWriter.judgeForm(deepest.value())));
        }
        prints = suite.size() == 1 ? runner.watch(deepest.value(), limits).prints() : "";
    }

    private List<Case> runUntilSuspect(Runner runner) {
        List<Sample> rest = suite.subList(tally.tried(), suite.size());
        return runner.run(rest.stream().map(Sample::value).toList(), shared, (index, reply) -> {
            suspect = Failure.of(rest.get(index), reply);
            if (suspect.isEmpty()) {
                pass(rest.get(index), reply);
            }
            return suspect.isEmpty() && !unjudged.costTooMuch();
        });
    }

    /** Counts a case that did not fail. */
    private void pass(Sample sample, Reply reply) {
        unjudged.follow(new Observation(sample, reply));
        passed.add(sample.value());
        tally.add(new Observation(sample, reply));
        showCount("progress.running");
    }

    private void showCount(String key) {
        if (System.nanoTime() - nextShown >= 0) { // a console can take longer to redraw a line than a case takes to run
            nextShown = System.nanoTime() + REDRAW_NANOS;
            observer.progress(MESSAGES.message(key, tally.tried(), suite.size()));
        }
    }

    private void pursue(Failure seen, List<Case> company, Runner runner) {
        Reply alone = runAloneAndShrink(seen, runner);
        if (failure.isPresent()) {
            return;
        }
        if (!alone.isJudged()) {
            pass(seen.sample(), alone);
            return;
        }
        // A case that hung and then is quick was not merely slow. The next such one is given the whole time.
        boolean hung = seen.reply().kind() == Kind.TIME
                && alone.elapsed().multipliedBy(HANG).compareTo(shared.time()) < 0;
        if (hung && shared.time().compareTo(limits.time()) < 0) {
            shared = new Limits(limits.time(), shared.megabytes());
        } else if (seen.reply().isExhaustion() && !hung) {
            // A search that explodes is slow on many cases before it is too slow on one, so the deepest goes next.
            if (shared.equals(limits.shared())) {
                runAloneAndShrink(new Failure(deepest(), seen.reply()), runner);
            }
            long megabytes = seen.reply().kind() == Kind.MEMORY ? limits.megabytes() : shared.megabytes();
            shared = new Limits(limits.time(), megabytes)
                    .within(Collections.max(
                            List.of(shared.time(), alone.elapsed().multipliedBy(3))));
        } else if (comesFromSharing(seen, company, runner)) {
            excused++;
        } else {
            confirm(seen);
            diagnosis.add(Finding.of(MESSAGES, INCONSISTENT));
        }
        if (failure.isEmpty()) {
            pass(seen.sample(), alone);
        }
    }

    /** Returns the reply under the real limits. While a slow case is given its whole time, another core looks for a smaller one. */
    private Reply runAloneAndShrink(Failure seen, Runner runner) {
        Shrinker shrinker = new Shrinker(exercise, runner, limits, passed);
        boolean smallest = true;
        Reply alone;
        try (Background<Reply> again = new Background<>(() -> confirmAlone(seen.sample(), runner))) {
            if (seen.reply().isExhaustion()) {
                smallest = shrinker.shrinkExhaustion(
                        seen, () -> !again.isDone() || again.get().isExhaustion(), this::confirm);
            }
            alone = failure.map(Failure::reply).orElseGet(again::get);
        }
        if (failure.isPresent() && !failure.get().reply().isExhaustion()) {
            smallest = shrinker.shrink(failure.get(), this::confirm);
            survey.addAll(shrinker.crashes());
        }
        if (failure.isPresent() && !smallest) {
            notes.add(MESSAGES.message("note.smaller"));
        }
        return alone;
    }

    private Sample deepest() {
        return Collections.max(suite, Comparator.comparingInt(exercise::depth));
    }

    private Reply confirmAlone(Sample sample, Runner runner) {
        Reply reply = runner.runAlone(sample.value(), limits);
        Failure.of(sample, reply).ifPresent(this::confirm);
        return reply;
    }

    /** Keeps the smallest failure, whichever thread finds it. */
    private synchronized void confirm(Failure found) {
        if (failure.isEmpty() && found.reply().isExhaustion()) {
            observer.announce(MESSAGES.message(
                    "over." + found.verdict(),
                    CaseWriter.judgeForm(found.sample().value()),
                    limits.seconds(),
                    limits.megabytes()));
        }
        if (failure.isEmpty()
                || exercise.size(found.sample().value())
                                .compareTo(exercise.size(failure.get().sample().value()))
                        < 0) {
            failure = Optional.of(found);
        }
    }

    private boolean comesFromSharing(Failure seen, List<Case> company, Runner runner) {
        return company.size() > 1
                && IntStream.range(0, REPLAYS)
                        .allMatch(replay -> Failure.of(seen.sample(), runner.runTogether(company, shared))
                                .isPresent());
    }

    private void diagnose(Failure found, Runner runner) {
        observer.progress(MESSAGES.message("progress.diagnosing"));
        Case value = found.sample().value();
        runner.missingFeature(found.reply().kind() == Kind.ERROR ? found.reply().text() : "")
                .ifPresent(notes::add);
        if (!diagnosis.isEmpty()) {
            return; // what it does by chance shows nothing more
        }
        Watched watched = found.reply().isExhaustion() ? runner.sample(value, limits) : runner.watch(value, limits);
        prints = watched.prints();
        if (!found.reply().isExhaustion()) {
            survey.addAll(0, Survey.after(found, suite, exercise, runner, limits));
        }
        diagnosis.addAll(new Diagnosis(exercise, source, runner, limits).of(found, watched, survey));
    }

    private Report report(Optional<Verdict> verdict) {
        if (excused > 0) {
            notes.add(MESSAGES.message("note.excused", excused));
        }
        return new Report(
                exercise.problem(),
                verdict,
                failure.isPresent() ? tally.tried() + 1 : tally.tried() - unjudged.count(),
                suite.size(),
                limits,
                failure,
                tally.slowest().filter(any -> verdict.equals(Optional.of(Verdict.PASS))),
                List.copyOf(diagnosis),
                prints,
                List.copyOf(survey),
                List.copyOf(notes));
    }
}
