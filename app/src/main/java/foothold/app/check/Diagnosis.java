package foothold.app.check;

import static foothold.app.check.Checker.MESSAGES;
import static foothold.app.check.problem.Finding.quote;

import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Defect;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gathers the findings about one failure. It may run the solution again. */
record Diagnosis(Exercise exercise, Source source, Runner runner, Limits limits) {
    List<Finding> of(Sample sample, Reply reply) {
        List<Finding> findings = new ArrayList<>(
                switch (reply.kind()) {
                    case NUMBER, TEXT, OTHER -> exercise.diagnoseAnswer(sample, reply, runner, limits);
                    case ERROR -> List.of(at(reply.line(), Finding.of(MESSAGES, "error", quote(reply.text()))));
                    case EXIT -> List.of(at(reply.line(), Finding.of(MESSAGES, "exit", quote(reply.text()))));
                    case STACK ->
                        List.of(at(
                                reply.line(),
                                Finding.of(MESSAGES, "stack", MESSAGES.message("stack." + source.toolchain()))));
                    case TIME -> exhausted(sample, Finding.of(MESSAGES, "time", limits.seconds()));
                    case MEMORY ->
                        exhausted(sample, at(reply.line(), Finding.of(MESSAGES, "memory", limits.megabytes())));
                });
        if (reply.returned() || reply.kind() == Kind.ERROR || reply.kind() == Kind.STACK) {
            runner.inspect(sample.value()).ifPresent(defect -> add(defect, reply, findings));
        }
        return findings;
    }

    private void add(Defect defect, Reply reply, List<Finding> findings) {
        boolean overflow = defect.text().equals("stack-overflow");
        if (overflow ? reply.kind() == Kind.STACK : defect.text().equals(reply.text())) {
            findings.set(0, at(defect.line(), findings.get(0)));
        } else if (!overflow) { // a sanitizer's frames are larger, so an overflow that only it meets shows nothing
            findings.add(at(defect.line(), Finding.of(MESSAGES, "sanitizer", quote(defect.text()))));
        }
    }

    private List<Finding> exhausted(Sample sample, Finding limit) {
        return Stream.concat(Stream.of(limit), exercise.diagnoseExhaustion(sample).stream())
                .toList();
    }

    /** Adds the user's own line, where it is known. */
    private Finding at(int line, Finding finding) {
        if (line <= 0) {
            return finding;
        }
        Message words = language ->
                finding.words().in(language) + "\n    " + source.name() + ":" + line + ": " + quote(source.line(line));
        return new Finding(finding.kind(), words, finding.facts()).with("line", line);
    }
}
