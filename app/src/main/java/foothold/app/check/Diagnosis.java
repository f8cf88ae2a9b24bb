package foothold.app.check;

import static foothold.app.check.Checker.MESSAGES;
import static foothold.app.check.problem.Finding.quote;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Defect;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.check.run.Watched;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gathers the findings about one failure, the most useful first. It may run the solution again. */
record Diagnosis(Exercise exercise, Source source, Runner runner, Limits limits) {
    /** @param survey what the solution did on other cases, the failure first; empty if it ran out of time or memory */
    List<Finding> of(Failure failure, Watched watched, List<Observation> survey) {
        Sample sample = failure.sample();
        Reply reply = failure.reply();
        if (reply.isExhaustion()) {
            Finding limit = reply.kind() == Kind.TIME
                    ? Finding.of(MESSAGES, "time", limits.seconds())
                    : Finding.of(MESSAGES, "memory", limits.megabytes());
            int line = reply.line() > 0 ? reply.line() : watched.runningLine();
            return Stream.concat(Stream.of(at(line, limit)), exercise.diagnoseExhaustion(sample, source).stream())
                    .toList();
        }
        List<Finding> findings =
                new ArrayList<>(reply.kind() == sample.answerKind() ? exercise.matchMistakes(survey) : List.of());
        if (source.isCommand() && reply.kind() == Kind.OTHER) {
            findings.add(Finding.of(MESSAGES, "not-plain", quote(sample.answer())));
        } else {
            findings.addAll(
                    reply.returned()
                            ? exercise.diagnoseAnswer(sample, reply, runner, limits)
                            : List.of(ofCrash(reply)));
        }
        if (reply.kind() != Kind.EXIT) {
            runner.inspect(sample.value()).ifPresent(defect -> add(defect, reply, findings));
        }
        if (reply.returned()) {
            findings.addAll(exercise.diagnoseBoard(sample, watched.board()));
            crashAmong(survey).ifPresent(findings::add);
        }
        if (findings.stream().noneMatch(Finding::isConclusive)) {
            findings.addAll(Patterns.in(survey, exercise));
        }
        if (findings.stream().noneMatch(Finding::isConclusive)
                && reply.kind() == sample.answerKind()
                && exercise.isTrivial(sample)) {
            deeperFailure(survey).ifPresent(findings::add);
        }
        return findings;
    }

    private Finding ofCrash(Reply reply) {
        return at(
                reply.line(),
                reply.kind() == Kind.STACK
                        ? Finding.of(MESSAGES, "stack", MESSAGES.message("stack." + source.toolchain()))
                        : Finding.of(MESSAGES, reply.kind() == Kind.EXIT ? "exit" : "error", quote(reply.text())));
    }

    private void add(Defect defect, Reply reply, List<Finding> findings) {
        boolean overflow = defect.text().equals("stack-overflow");
        if (overflow ? reply.kind() == Kind.STACK : defect.text().equals(reply.text())) {
            findings.set(0, at(defect.line(), findings.get(0)));
        } else if (!overflow) { // a sanitizer's frames are larger, so an overflow that only it meets shows nothing
            findings.add(at(defect.line(), Finding.of(MESSAGES, "sanitizer", quote(defect.text()))));
        }
    }

    /** A crash has a line, which a wrong answer lacks. */
    private Optional<Finding> crashAmong(List<Observation> survey) {
        return smallest(survey, seen -> !seen.reply().returned(), sample -> true)
                .filter(crash -> !crash.reply().returned() && !crash.reply().isExhaustion())
                .map(crash -> {
                    Case value = crash.sample().value();
                    int line = crash.reply().line() > 0
                            ? crash.reply().line()
                            : runner.inspect(value).map(Defect::line).orElse(0);
                    Message cause = crash.reply().kind() == Kind.STACK
                            ? MESSAGES.message("too-deep")
                            : language -> quote(crash.reply().text());
                    return at(line, Finding.of(MESSAGES, "crash-elsewhere", CaseWriter.judgeForm(value), cause))
                            .about(value);
                });
    }

    /** A slip in a special case can hide the fault that the judge's larger tests meet. */
    private Optional<Finding> deeperFailure(List<Observation> survey) {
        return smallest(survey, seen -> seen.reply().returned(), sample -> !exercise.isTrivial(sample))
                .filter(other -> other.reply().returned())
                .map(other -> {
                    Case value = other.sample().value();
                    return Finding.of(
                                    MESSAGES,
                                    "another-failure",
                                    CaseWriter.judgeForm(value),
                                    quote(other.sample().literal()),
                                    quote(other.reply().literal()))
                            .about(value);
                });
    }

    /** Returns the smallest failure of some kind among {@code eligible} cases, shrunk and confirmed. */
    private Optional<Failure> smallest(
            List<Observation> survey, Predicate<Observation> kind, Predicate<Sample> eligible) {
        return survey.stream()
                .filter(seen -> !seen.isRight() && kind.test(seen) && eligible.test(seen.sample()))
                .min(Comparator.comparing(seen -> exercise.size(seen.sample().value())))
                .flatMap(seen -> new Shrinker(exercise, runner, limits.shared(), Set.of())
                        .shrinkBriefly(seen.sample(), eligible));
    }

    private Finding at(int line, Finding finding) {
        return at(source, line, finding);
    }

    /** Adds the user's own line, where it is known. */
    static Finding at(Source source, int line, Finding finding) {
        return line <= 0
                ? finding
                : finding.followedBy(language -> "    " + source.name() + ":" + line + ": " + quote(source.line(line)))
                        .with("line", line);
    }
}
