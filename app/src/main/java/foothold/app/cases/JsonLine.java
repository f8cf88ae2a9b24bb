package foothold.app.cases;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;

/** Writes one JSON object on a line. */
public final class JsonLine {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    /** Writes an object's fields. */
    @FunctionalInterface
    public interface Fields {
        Fields NONE = json -> {};

        void writeTo(JsonGenerator json) throws IOException;

        /** Returns these fields and then {@code more}, in the same object. */
        default Fields and(Fields more) {
            return json -> {
                writeTo(json);
                more.writeTo(json);
            };
        }
    }

    private JsonLine() {}

    /** Writes the line in ASCII, so that it is valid UTF-8 whatever a console's encoding is. */
    public static void write(Writer out, Fields fields) {
        write(out, fields, true);
    }

    /** Returns the line, with its line feed, and with Korean left readable. */
    public static String text(Fields fields) {
        StringWriter out = new StringWriter();
        write(out, fields, false);
        return out.toString();
    }

    private static void write(Writer out, Fields fields, boolean ascii) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.configure(JsonWriteFeature.ESCAPE_NON_ASCII.mappedFeature(), ascii);
            writeObject(json, fields);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a field whose value is an object. */
    public static void writeObject(JsonGenerator json, String name, Fields fields) throws IOException {
        json.writeFieldName(name);
        writeObject(json, fields);
    }

    /** Writes a field whose value is an array, with an object for each of {@code items}. */
    public static <T> void writeObjects(JsonGenerator json, String name, List<T> items, Function<T, Fields> shape)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            writeObject(json, shape.apply(item));
        }
        json.writeEndArray();
    }

    private static void writeObject(JsonGenerator json, Fields fields) throws IOException {
        json.writeStartObject();
        fields.writeTo(json);
        json.writeEndObject();
    }
}
