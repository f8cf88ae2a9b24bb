package foothold.app.web.check;

import foothold.app.cases.CaseWriter;
import foothold.app.cases.JsonLine;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.check.Failure;
import foothold.app.check.Report;
import foothold.app.check.ReportJson;
import foothold.app.check.hint.Hint;
import foothold.app.check.problem.Finding;
import foothold.app.check.run.Source;
import foothold.app.text.Language;
import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A report for the page: the fields of {@code check --json} in the reader's language, and what a person is told beside.
 *
 * @param hasFirst whether the suite began with a case that the question gave
 */
record ShownReport(Report report, Source source, boolean hasFirst) {
    Fields fields(Language language) {
        List<Finding> findings = report.findings().stream().map(this::located).toList();
        return ReportJson.of(report, findings, language).and(json -> {
            json.writeStringField("title", report.title().in(language));
            json.writeArrayFieldStart("remarks");
            for (Message remark : remarks()) {
                json.writeString(remark.in(language));
            }
            json.writeEndArray();
            if (report.failure().isPresent()) {
                JsonLine.writeObject(json, "failure", failure(report.failure().get()));
            }
        });
    }

    Fields fields(Language language, Optional<Hint> hint) {
        return fields(language).and(ReportJson.of(hint)).and(json -> {
            if (hint.isPresent()) {
                json.writeStringField("hintWords", hint.get().words().in(language));
            }
        });
    }

    private List<Message> remarks() {
        if (report.slowest().isPresent()) {
            return List.of(
                    Report.NO_PROOF,
                    CheckRoute.MESSAGES.message(
                            "slowest",
                            report.slowest().get().reply().elapsed().toNanos() / 1e9,
                            report.limits().seconds()));
        }
        boolean firstPasses = hasFirst && report.failure().isPresent() && report.cases() > 1;
        return firstPasses ? List.of(CheckRoute.MESSAGES.message("first.passes")) : List.of();
    }

    /** The answers are written as code would write them, so that 3 and "3" differ. */
    private static Fields failure(Failure failure) {
        return json -> {
            json.writeStringField(
                    "judgeForm", CaseWriter.judgeForm(failure.sample().value()));
            json.writeStringField("expected", failure.sample().literal());
            json.writeStringField(
                    "actual", failure.reply().returned() ? failure.reply().literal() : null);
        };
    }

    /** Gives a compiler's output the line of its first error, or else the first line that it names. */
    private Finding located(Finding finding) {
        if (finding.isCompilerOutput()) {
            String place = Pattern.quote(source.name()) + ":([0-9]{1,9})";
            for (String form : List.of(place + "[0-9: ]*(?:fatal )?error", place)) {
                Matcher named = Pattern.compile(form).matcher(finding.words().in(Language.EN));
                if (named.find()) {
                    return finding.with("line", Integer.parseInt(named.group(1)));
                }
            }
        }
        return finding;
    }
}
