package foothold.app.check.diagnosis;

import static foothold.app.check.diagnosis.Finding.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.check.run.Defect;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.check.suite.Sample;
import foothold.app.text.Columns;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Gathers the findings about one failure. It may run the solution again. */
public record Diagnosis(Source source, Runner runner, Limits limits) {
    private static final int LONGEST_QUOTE = 300;

    /** With fewer moves than this, even trying every walk is quick. */
    private static final int LONG_SEARCH = 10;

    public List<Finding> of(Sample sample, Reply reply) {
        List<Finding> findings = new ArrayList<>(
                switch (reply.kind()) {
                    case NUMBER, TEXT, OTHER -> ofAnswer(sample, reply);
                    case ERROR -> List.of(at(reply.line(), Finding.of("error", quote(reply.text()))));
                    case EXIT -> List.of(at(reply.line(), Finding.of("exit", quote(reply.text()))));
                    case STACK ->
                        List.of(at(reply.line(), Finding.of("stack", MESSAGES.message("stack." + source.toolchain()))));
                    case TIME -> exhausted(sample, Finding.of("time", limits.seconds()));
                    case MEMORY -> exhausted(sample, at(reply.line(), Finding.of("memory", limits.megabytes())));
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
            findings.add(at(defect.line(), Finding.of("sanitizer", quote(defect.text()))));
        }
    }

    private List<Finding> ofAnswer(Sample sample, Reply reply) {
        if (sample.value() instanceof Case.OfMaze maze) {
            return reply.kind() == Kind.TEXT
                    ? WalkFaults.of(maze.maze(), reply.text())
                    : List.of(Finding.of("not-a-string", quote(reply.text())));
        }
        return reply.kind() == Kind.NUMBER
                ? GameEvidence.gather(sample, reply, runner, limits).findings()
                : List.of(Finding.of(reply.kind() == Kind.TEXT ? "a-string" : "not-a-number", quote(reply.text())));
    }

    /** Whether the maze had a walk at all says which pruning a search lacks. */
    private static List<Finding> exhausted(Sample sample, Finding limit) {
        return sample.value() instanceof Case.OfMaze maze && maze.maze().steps() >= LONG_SEARCH
                ? List.of(limit, WalkFaults.ofEndlessSearch(maze.maze()))
                : List.of(limit);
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

    private static String quote(String text) {
        String line = text.strip().replace('\n', ' ');
        String start = Columns.cut(line, LONGEST_QUOTE);
        return start.length() < line.length() ? start + "..." : line;
    }
}
