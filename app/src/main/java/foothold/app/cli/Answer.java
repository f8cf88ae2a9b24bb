package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.cases.Entry;
import foothold.app.cases.Problem;
import foothold.app.text.Message;
import foothold.maze.MazeAnswer;
import foothold.maze.Walk;
import foothold.platforms.Bounds;
import foothold.platforms.Outcome;
import foothold.platforms.Result;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** One case's answer as the commands print it: a line of text, or the fields of a JSON object. */
sealed interface Answer {
    void writeText(Writer out) throws IOException;

    /** Writes the fields of {@code solve --json}. */
    void writeFields(JsonGenerator json) throws IOException;

    /** Returns a complaint if this is unproved or differs from the entry's stated result. */
    List<Complaint> verify(Entry.Valid entry);

    static Answer of(Result<Outcome> result, long nanos) {
        return result instanceof Result.Stopped<Outcome> stopped
                ? new Unproved(stopped.bounds(), result.nodes(), nanos)
                : new Proved(result.orElseThrow(), result.nodes(), nanos);
    }

    /** A solved game. */
    record Proved(Outcome outcome, long nodes, long nanos) implements Answer {
        @Override
        public void writeText(Writer out) throws IOException {
            out.write(Integer.toString(outcome.length()));
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("problem", Problem.PLATFORMS.toString());
            json.writeNumberField("answer", outcome.length());
            json.writeStringField("winner", outcome.winner().name());
            json.writeNumberField("nodes", nodes);
            writeSeconds(json, nanos);
        }

        @Override
        public List<Complaint> verify(Entry.Valid entry) {
            String length = Integer.toString(outcome.length());
            return entry.result().orElse(length).equals(length) ? List.of() : differs(entry, length);
        }
    }

    /** A game whose search was stopped. */
    record Unproved(Bounds bounds, long nodes, long nanos) implements Answer {
        @Override
        public void writeText(Writer out) throws IOException {
            out.write("unknown");
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("problem", Problem.PLATFORMS.toString());
            json.writeNullField("answer");
            json.writeStringField("winner", bounds.winner().map(Enum::name).orElse(null));
            json.writeNumberField("minLength", bounds.minLength());
            json.writeNumberField("maxLength", bounds.maxLength());
            json.writeNumberField("nodes", nodes);
            writeSeconds(json, nanos);
        }

        @Override
        public List<Complaint> verify(Entry.Valid entry) {
            return List.of(Complaint.about(entry, ExitCode.UNPROVED, SearchOptions.stopped(bounds)));
        }
    }

    /** A solved maze. Making one refuses a walk that is too long to write out, before any of its line is written. */
    record OfMaze(MazeAnswer answer, boolean compact, long nanos) implements Answer {
        private static final long MAX_WRITTEN = 2_000_000_000L;

        public OfMaze {
            if (!compact && answer instanceof Walk walk && walk.length() > MAX_WRITTEN) {
                throw MESSAGES.error("walk.long", walk.length(), MAX_WRITTEN);
            }
        }

        @Override
        public void writeText(Writer out) throws IOException {
            if (!compact && answer instanceof Walk walk) {
                walk.writeTo(out);
            } else {
                out.write(answer.compact());
            }
        }

        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("problem", Problem.MAZE.toString());
            writeField("answer", json);
            writeSeconds(json, nanos);
        }

        void writeField(String name, JsonGenerator json) throws IOException {
            // The letters need no escaping, and go around the generator so that a long walk is streamed.
            json.writeFieldName(name);
            json.writeRawValue("\"");
            json.flush();
            writeText((Writer) json.getOutputTarget());
            json.writeRaw('"');
        }

        @Override
        public List<Complaint> verify(Entry.Valid entry) {
            Optional<String> stated = entry.result();
            if (stated.isEmpty() || matches(stated.get())) {
                return List.of();
            }
            boolean isLong = answer instanceof Walk walk && walk.length() > LONGEST_QUOTE;
            return differs(entry, isLong ? answer.compact() : answer.text());
        }

        private boolean matches(String stated) {
            boolean sameLength = answer instanceof Walk walk && walk.length() == stated.length();
            return (sameLength && stated.equals(answer.text())) || stated.equals(answer.compact());
        }
    }

    int LONGEST_QUOTE = 60;

    private static void writeSeconds(JsonGenerator json, long nanos) throws IOException {
        json.writeNumberField("seconds", BigDecimal.valueOf(nanos, 9));
    }

    private static List<Complaint> differs(Entry.Valid entry, String answer) {
        Message message =
                MESSAGES.message("differs", quote(answer), quote(entry.result().orElseThrow()));
        return List.of(Complaint.about(entry, ExitCode.DIFFERS, message));
    }

    private static String quote(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
