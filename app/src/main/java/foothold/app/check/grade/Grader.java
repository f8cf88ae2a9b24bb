package foothold.app.check.grade;

import static foothold.app.check.grade.Grade.MESSAGES;

import foothold.app.check.Checker;
import foothold.app.check.Observer;
import foothold.app.check.Report;
import foothold.app.check.Score;
import foothold.app.check.Submission;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Background;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Runner;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Checks many files, one on each core; the last few share out the cores that are free. Programs slow each other down,
 * so a case that ran out of time is run again when all else has ended. If it is in time then, its file is checked anew,
 * alone.
 */
public final class Grader {
    private final List<String> files;
    private final IntFunction<Submission> submissions;
    private final Limits limits;
    private final Consumer<Message> progress;
    private final List<Grade> grades;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private volatile boolean interrupted;

    private Grader(List<String> files, IntFunction<Submission> submissions, Limits limits, Consumer<Message> progress) {
        this.files = files;
        this.submissions = submissions;
        this.limits = limits;
        this.progress = progress;
        grades =
                new CopyOnWriteArrayList<>(files.stream().map(Grade::unfinished).toList());
    }

    /**
     * Returns a grade for each file, in order. If the thread is interrupted, it cleans up and returns what it has.
     *
     * @param submissions gives a file by its index, or throws why it cannot
     */
    public static List<Grade> grade(
            List<String> files, IntFunction<Submission> submissions, Limits limits, Consumer<Message> progress) {
        Grader grader = new Grader(files, submissions, limits, progress);
        List<Background<Boolean>> workers = new ArrayList<>();
        try {
            for (int core = 0; core < Runner.CORES; core++) {
                workers.add(new Background<>(grader::work));
            }
            workers.forEach(Background::get);
            for (int index = 0; files.size() > 1 && index < files.size(); index++) {
                grader.confirm(index);
            }
        } catch (CancellationException e) {
            grader.interrupted = true;
        } finally {
            workers.forEach(Background::close);
        }
        // A time limit that was never confirmed is no verdict.
        return grader.grades.stream()
                .map(grade -> grader.interrupted
                                && grade.score().flatMap(Score::timedOut).isPresent()
                        ? Grade.unfinished(grade.file())
                        : grade)
                .toList();
    }

    private boolean work() {
        for (int index = next.getAndIncrement(); index < files.size() && !interrupted; index = next.getAndIncrement()) {
            check(index);
            finished.incrementAndGet();
        }
        return true;
    }

    private void check(int index) {
        Grade grade = guarded(index, () -> Grade.of(files.get(index), score(index)));
        if (!interrupted) {
            grades.set(index, grade);
        }
    }

    private Score score(int index) {
        Submission submission = submissions.apply(index);
        Observer observer = step -> progress.accept(MESSAGES.message(
                "progress",
                finished.get(),
                files.size(),
                submission.paste().source().name(),
                step));
        Score score = submission
                .paste()
                .fault()
                .map(cause -> new Score(
                        Report.refusing(
                                submission.exercise().problem(),
                                submission.suite().get().size(),
                                limits,
                                cause),
                        0,
                        Optional.empty()))
                .orElseGet(() -> Checker.score(
                        submission.exercise(),
                        submission.paste().source(),
                        submission.suite(),
                        limits,
                        observer,
                        this::coresEach));
        return new Score(score.report().withNotes(submission.paste().notes()), score.passed(), score.timedOut());
    }

    private int coresEach() {
        return Runner.CORES / Math.max(1, files.size() - finished.get());
    }

    private void confirm(int index) {
        Grade first = grades.get(index);
        Optional<Sample> timedOut = first.score().flatMap(Score::timedOut);
        if (timedOut.isPresent()) {
            progress.accept(MESSAGES.message("progress.alone", first.shownFile()));
            grades.set(index, guarded(index, () -> {
                Submission submission = submissions.apply(index);
                try (Runner runner = Runner.build(
                        submission.paste().source(),
                        submission.exercise().problem(),
                        submission.exercise()::wireForm)) {
                    if (runner.runAlone(timedOut.get().value(), limits).kind() == Reply.Kind.TIME) {
                        return first;
                    }
                }
                return Grade.of(first.file(), score(index));
            }));
        }
    }

    /** Whatever goes wrong with one file is that file's row. */
    private Grade guarded(int index, Supplier<Grade> check) {
        try {
            return check.get();
        } catch (CancellationException e) {
            throw e;
        } catch (UserError error) {
            return Grade.refused(files.get(index), error);
        } catch (RuntimeException | StackOverflowError fault) {
            return Grade.refused(files.get(index), MESSAGES.message("fault", fault.toString()));
        }
    }
}
