package foothold.app.check;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.cases.JsonLine;
import foothold.app.check.hint.Hint;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.run.Reply;
import foothold.app.text.Language;
import foothold.app.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A report as one JSON object. */
public final class ReportJson {
    private ReportJson() {}

    /** Returns the field {@code hint}, which is null unless an edit was found. */
    public static JsonLine.Fields of(Optional<Hint> hint) {
        return json -> {
            if (hint.orElse(null) instanceof Hint.Found found) {
                JsonLine.writeObject(json, "hint", object -> {
                    object.writeFieldName("lines");
                    object.writeArray(
                            found.lines().stream().mapToInt(line -> line).toArray(),
                            0,
                            found.lines().size());
                    object.writeStringField("diff", found.diff());
                });
            } else {
                json.writeNullField("hint");
            }
        };
    }

    public static JsonLine.Fields of(Report report) {
        return of(report, report.diagnosis(), Language.EN);
    }

    /** Returns the same fields for a reader, with {@code findings} as the diagnosis. */
    public static JsonLine.Fields of(Report report, List<Finding> findings, Language language) {
        return json -> {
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
                for (Finding finding : findings) {
                    writeFinding(finding, language, json);
                }
                json.writeEndArray();
            }
            json.writeArrayFieldStart("notes");
            for (Message note : report.notes()) {
                json.writeString(note.in(language));
            }
            json.writeEndArray();
            if (report.slowest().isPresent()) {
                JsonLine.writeObject(json, "slowest", slowest(report.slowest().get()));
            }
            if (!report.prints().isEmpty()) {
                json.writeStringField("prints", report.prints());
            }
        };
    }

    private static JsonLine.Fields slowest(Observation slowest) {
        return json -> {
            writeInput(slowest.sample().value(), json);
            json.writeNumberField(
                    "seconds", BigDecimal.valueOf(slowest.reply().elapsed().toNanos(), 9));
        };
    }

    private static void writeInput(Case value, JsonGenerator json) throws IOException {
        JsonLine.writeObject(json, "input", object -> CaseWriter.writeFields(value, object));
    }

    private static void writeFailure(Failure failure, JsonGenerator json) throws IOException {
        writeInput(failure.sample().value(), json);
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

    private static void writeFinding(Finding finding, Language language, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", finding.kind());
        json.writeStringField("message", finding.words().in(language));
        for (Map.Entry<String, Integer> fact : new TreeMap<>(finding.facts()).entrySet()) {
            json.writeNumberField(fact.getKey(), fact.getValue());
        }
        if (finding.input().isPresent()) {
            writeInput(finding.input().get(), json);
        }
        json.writeEndObject();
    }
}
