package foothold.app.check;

import foothold.app.check.hint.Hint;
import foothold.app.check.hint.HintSearch;
import foothold.app.check.paste.Paste;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A solution, and the cases that it is held to. */
public record Submission(Paste paste, Exercise exercise, Supplier<List<Sample>> suite) {
    /** Checks the solution, unless its text already shows that it cannot run. */
    public Report check(Limits limits, Observer observer) {
        return paste.fault()
                .map(cause -> Report.refusing(exercise.problem(), 0, limits, cause))
                .orElseGet(() -> Checker.check(exercise, paste.source(), suite, limits, observer))
                .withNotes(paste.notes());
    }

    /**
     * Searches for the faulty line, if {@code report} has a failure that was followed to its diagnosis.
     *
     * @param cases gives those that an edit must pass, and is asked only if there is a search
     */
    public Optional<Hint> hint(Report report, Supplier<List<Sample>> cases, Limits limits, Consumer<Message> progress) {
        return report.clues()
                .filter(clues -> !report.diagnosis().isEmpty())
                .map(clues -> HintSearch.search(
                        paste.source(), paste.original(), exercise, clues, cases.get(), limits, progress));
    }
}
