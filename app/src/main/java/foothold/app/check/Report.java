package foothold.app.check;

import foothold.app.cases.Problem;
import foothold.app.check.hint.HintSearch;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.run.Limits;
import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The result of a check.
 *
 * @param verdict nothing if the check was interrupted before any failure was confirmed
 * @param cases how many of the suite's cases were run, the failing one included
 * @param planned how many the suite has
 * @param failure the smallest failure found, confirmed in a process of its own
 * @param slowest on a pass, the case that took longest
 * @param prints the start of what the solution printed on the failing case, or on the only one
 * @param survey what it did on other cases after it had failed
 * @param notes what else the user should know, whatever the verdict
 */
public record Report(
        Problem problem,
        Optional<Verdict> verdict,
        int cases,
        int planned,
        Limits limits,
        Optional<Failure> failure,
        Optional<Observation> slowest,
        List<Finding> diagnosis,
        String prints,
        List<Observation> survey,
        List<Message> notes) {
    /** What must be said beside a pass. */
    public static final Message NO_PROOF = Checker.MESSAGES.message("no.proof");

    private static final int MOST_FINDINGS = 5;

    /** Returns the report on a file that cannot be run, for a cause that is known without trying. */
    public static Report refusing(Problem problem, int planned, Limits limits, Message cause) {
        return new Report(
                problem,
                Optional.of(Verdict.COMPILE_ERROR),
                0,
                planned,
                limits,
                Optional.empty(),
                Optional.empty(),
                List.of(Finding.compileError(cause)),
                "",
                List.of(),
                List.of());
    }

    /** Returns the verdict as a sentence. */
    public Message title() {
        return Checker.MESSAGES.message(
                "verdict." + verdict.map(Verdict::toString).orElse("interrupted"),
                Checker.MESSAGES.message("problem." + problem),
                cases,
                planned);
    }

    /** Returns the part of the diagnosis that a person is shown. */
    public List<Finding> findings() {
        return diagnosis.stream()
                .filter(finding -> !finding.kind().equals(Finding.NO_KNOWN_MISTAKE))
                .limit(MOST_FINDINGS)
                .toList();
    }

    /** Returns what a search for the faulty line can start from. There is nothing unless a case fails each time. */
    public Optional<HintSearch.Clues> clues() {
        Set<Integer> lines = diagnosis.stream()
                .flatMap(finding -> Stream.ofNullable(finding.facts().get("line")))
                .collect(Collectors.toSet());
        return failure.filter(any ->
                        diagnosis.stream().noneMatch(finding -> finding.kind().equals(Checker.INCONSISTENT)))
                .map(found -> new HintSearch.Clues(
                        survey.isEmpty() ? List.of(new Observation(found.sample(), found.reply())) : survey, lines));
    }

    /** Returns this report after {@code run} cases in all, of which {@code longest} took longest. */
    Report covering(int run, Optional<Observation> longest) {
        return new Report(problem, verdict, run, planned, limits, failure, longest, diagnosis, prints, survey, notes);
    }

    /** Returns this report with {@code first} before its own notes. */
    public Report withNotes(List<Message> first) {
        return new Report(
                problem,
                verdict,
                cases,
                planned,
                limits,
                failure,
                slowest,
                diagnosis,
                prints,
                survey,
                Stream.concat(first.stream(), notes.stream()).toList());
    }
}
