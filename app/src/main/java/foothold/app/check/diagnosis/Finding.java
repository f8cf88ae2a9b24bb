package foothold.app.check.diagnosis;

import foothold.app.text.Bundle;
import foothold.app.text.Message;
import java.util.HashMap;
import java.util.Map;

/**
 * One thing that the evidence shows.
 *
 * @param kind its name in JSON, which is also its message's key
 * @param facts the numbers in it that a script may want
 */
public record Finding(String kind, Message words, Map<String, Integer> facts) {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.diagnosis.messages");

    private static final String COMPILE_ERROR = "compile-error";

    static Finding of(String kind, Object... arguments) {
        return new Finding(kind, MESSAGES.message(kind, arguments), Map.of());
    }

    public static Finding compileError(Message output) {
        return new Finding(COMPILE_ERROR, output, Map.of());
    }

    public boolean isCompilerOutput() {
        return kind.equals(COMPILE_ERROR);
    }

    Finding with(String name, int value) {
        Map<String, Integer> more = new HashMap<>(facts);
        more.put(name, value);
        return new Finding(kind, words, Map.copyOf(more));
    }
}
