package foothold.app.check;

import static foothold.app.check.Checker.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Finding;
import foothold.app.check.run.Reply;
import foothold.app.explain.terminal.Screen;
import foothold.app.text.Columns;
import foothold.app.text.Message;
import foothold.app.text.Terminal;
import java.util.List;

/** A report for a person to read. */
public final class ReportText {
    private static final String INDENT = "  ";
    private static final int LONGEST_ANSWER = 60;

    private final Terminal terminal;
    private final Screen screen;
    private final int width;

    private ReportText(Terminal terminal) {
        this.terminal = terminal;
        this.screen = new Screen(terminal, false);
        this.width = terminal.columns() - 1 - INDENT.length();
    }

    public static void write(Report report, Terminal terminal) {
        new ReportText(terminal).write(report);
    }

    private void write(Report report) {
        String verdict = report.verdict().map(Verdict::toString).orElse("interrupted");
        Message problem = MESSAGES.message("problem." + report.problem());
        screen.title(MESSAGES.message("verdict." + verdict, problem, report.cases(), report.planned()));
        if (report.verdict().orElse(Verdict.PASS) == Verdict.PASS) {
            screen.paragraph(MESSAGES.message("no.proof"));
        }
        report.failure().ifPresent(this::writeFailure);
        if (!report.diagnosis().isEmpty()) {
            heading(report.failure().isPresent() ? "heading.diagnosis" : "heading.compiler");
            report.diagnosis().forEach(this::writeFinding);
        }
        report.failure().ifPresent(failure -> {
            heading("heading.explain");
            verbatim("foothold explain \""
                    + CaseWriter.judgeForm(failure.sample().value()) + "\"");
        });
        for (Message note : report.notes()) {
            screen.blank();
            screen.paragraph(MESSAGES.message("note", note));
        }
    }

    private void writeFailure(Failure failure) {
        Case value = failure.sample().value();
        heading("heading.input", String.join(", ", CaseWriter.arguments(value).keySet()));
        verbatim(CaseWriter.judgeForm(value));
        screen.blank();
        verbatim(say("expected", shortened(failure.sample().literal())));
        verbatim(say("actual", actual(failure.reply())));
        for (Exercise.Figure figure : Exercises.of(value.problem()).draw(failure.sample(), failure.reply(), width)) {
            screen.blank();
            figure.title().ifPresent(screen::title);
            figure.lines().forEach(this::verbatim);
            screen.item("", figure.legend());
        }
    }

    /** A finding's first line is a sentence to wrap. The rest is quoted code or a tool's output, and keeps its layout. */
    private void writeFinding(Finding finding) {
        List<String> lines =
                Columns.printable(screen.say(finding.words())).lines().toList();
        boolean prose = !finding.isCompilerOutput();
        if (prose) {
            screen.item("- ", language -> lines.get(0));
        }
        lines.stream().skip(prose ? 1 : 0).forEach(this::verbatim);
    }

    private Message actual(Reply reply) {
        if (!reply.returned()) {
            return MESSAGES.message("actual.none");
        }
        String text = reply.text().replace("\n", "\\n");
        return shortened(reply.kind() == Reply.Kind.TEXT ? '"' + text + '"' : text);
    }

    private static Message shortened(String answer) {
        int half = LONGEST_ANSWER / 2;
        return language -> answer.length() <= LONGEST_ANSWER
                ? answer
                : answer.substring(0, half) + "..." + answer.substring(answer.length() - half);
    }

    private void heading(String key, Object... arguments) {
        screen.blank();
        screen.title(MESSAGES.message(key, arguments));
    }

    private String say(String key, Object... arguments) {
        return screen.say(MESSAGES.message(key, arguments));
    }

    /** Never wraps, so that what is copied from the terminal is whole. */
    private void verbatim(String line) {
        terminal.out().line((INDENT + Columns.printable(line)).stripTrailing());
    }
}
