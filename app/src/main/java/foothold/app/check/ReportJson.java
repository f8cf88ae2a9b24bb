package foothold.app.check;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.cases.CaseWriter;
import foothold.app.cases.JsonLine;
import foothold.app.check.problem.Finding;
import foothold.app.check.run.Reply;
import foothold.app.text.Language;
import foothold.app.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;

/** A report as one JSON object. */
public final class ReportJson {
    private ReportJson() {}

    public static void write(Report report, Writer out) {
        JsonLine.write(out, json -> {
            json.writeStringField(
                    "verdict", report.verdict().map(Verdict::toString).orElse(null));
            json.writeStringField("problem", report.problem().toString());
            json.writeNumberField("cases", report.cases());
            if (report.failure().isPresent()) {
                writeFailure(report.failure().get(), json);
            } else if (report.verdict().orElse(Verdict.PASS) == Verdict.COMPILE_ERROR) {
                json.writeNullField("input");
                json.writeNullField("expected");
                json.writeNullField("actual");
            }
            if (report.verdict().orElse(Verdict.PASS) != Verdict.PASS) {
                json.writeArrayFieldStart("diagnosis");
                for (Finding finding : report.diagnosis()) {
                    writeFinding(finding, json);
                }
                json.writeEndArray();
            }
            json.writeArrayFieldStart("notes");
            for (Message note : report.notes()) {
                json.writeString(note.in(Language.EN));
            }
            json.writeEndArray();
        });
    }

    private static void writeFailure(Failure failure, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("input");
        CaseWriter.writeFields(failure.sample().value(), json);
        json.writeEndObject();
        json.writeFieldName("expected");
        json.writeRawValue(failure.sample().literal());
        json.writeFieldName("actual");
        Reply reply = failure.reply();
        if (reply.kind() == Reply.Kind.NUMBER) {
            json.writeNumber(reply.text());
        } else {
            json.writeString(reply.returned() ? reply.text() : null);
        }
    }

    private static void writeFinding(Finding finding, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", finding.kind());
        json.writeStringField("message", finding.words().in(Language.EN));
        for (Map.Entry<String, Integer> fact : new TreeMap<>(finding.facts()).entrySet()) {
            json.writeNumberField(fact.getKey(), fact.getValue());
        }
        json.writeEndObject();
    }
}
