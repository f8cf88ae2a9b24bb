package foothold.app.check.problem;

import foothold.app.cases.CaseWriter;
import foothold.app.cases.JsonLine;
import foothold.app.text.Output;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** The forms in which a suite is written. Each has the statement's names, and the answer as {@code result}. */
public enum SuiteFormat {
    JSONL {
        @Override
        public void write(List<Sample> suite, Output out) {
            for (Sample sample : suite) {
                JsonLine.write(out, json -> {
                    CaseWriter.writeFields(sample.value(), json);
                    json.writeFieldName(RESULT);
                    json.writeRawValue(sample.literal());
                });
            }
        }
    },
    CSV {
        @Override
        public void write(List<Sample> suite, Output out) {
            out.line(CSVFormat.DEFAULT.format(heading(suite).toArray()));
            for (Sample sample : suite) {
                out.line(CSVFormat.DEFAULT.format(row(sample, sample.answer()).toArray()));
            }
        }
    },
    /** A table like the statement's own examples. */
    MARKDOWN {
        @Override
        public void write(List<Sample> suite, Output out) {
            List<String> heading = heading(suite);
            out.line(tableLine(heading));
            out.line(tableLine(Collections.nCopies(heading.size(), "---")));
            for (Sample sample : suite) {
                out.line(tableLine(row(sample, sample.literal())));
            }
        }
    };

    private static final String RESULT = "result";

    /** Writes a suite of one problem's cases, of which there is at least one. */
    public abstract void write(List<Sample> suite, Output out);

    private static List<String> heading(List<Sample> suite) {
        List<String> names =
                new ArrayList<>(CaseWriter.arguments(suite.get(0).value()).keySet());
        names.add(RESULT);
        return names;
    }

    private static List<String> row(Sample sample, String result) {
        List<String> cells =
                new ArrayList<>(CaseWriter.arguments(sample.value()).values());
        cells.add(result);
        return cells;
    }

    private static String tableLine(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |";
    }
}
