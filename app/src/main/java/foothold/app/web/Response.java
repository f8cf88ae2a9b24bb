package foothold.app.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import foothold.app.explain.Words;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Player;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BiFunction;

/**
 * An answer: JSON objects, one a line. A message becomes its words, a cell a pair, a direction its letter, and another
 * constant its name as in {@code explain --json}.
 */
final class Response {
    private static final ObjectMapper JSON = new ObjectMapper()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
            .registerModule(new SimpleModule()
                    .addSerializer(Message.class, as(Message::in))
                    .addSerializer(Cell.class, as((cell, language) -> new int[] {cell.row(), cell.column()}))
                    .addSerializer(Direction.class, as((move, language) -> move.letter()))
                    .addSerializer(Player.class, as((player, language) -> player.name()))
                    .addSerializer(Enum.class, as((constant, language) -> Words.camelCase(constant))));

    private final Context http;
    private final Language language;

    Response(Context http, Language language) {
        this.http = http;
        this.language = language;
    }

    /** Sends a line at once, and returns whether the client is still there. */
    boolean send(Object line) {
        byte[] text = toJson(line);
        try {
            http.contentType("application/x-ndjson; charset=utf-8");
            OutputStream out = http.res().getOutputStream();
            out.write(text);
            out.write('\n');
            out.flush();
            return true;
        } catch (IOException gone) {
            return false;
        }
    }

    private byte[] toJson(Object line) {
        try {
            return JSON.writer().withAttribute(Language.class, language).writeValueAsBytes(line);
        } catch (JsonProcessingException fault) {
            throw new IllegalStateException(fault);
        }
    }

    private static <T> JsonSerializer<T> as(BiFunction<T, Language, Object> plain) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider context) throws IOException {
                Language language = (Language) context.getAttribute(Language.class);
                context.defaultSerializeValue(plain.apply(value, language), json);
            }
        };
    }
}
