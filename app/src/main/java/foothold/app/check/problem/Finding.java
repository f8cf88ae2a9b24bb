package foothold.app.check.problem;

import foothold.app.text.Bundle;
import foothold.app.text.Columns;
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
    private static final int LONGEST_QUOTE = 300;
    private static final String COMPILE_ERROR = "compile-error";

    public static Finding of(Bundle messages, String kind, Object... arguments) {
        return new Finding(kind, messages.message(kind, arguments), Map.of());
    }

    public static Finding compileError(Message output) {
        return new Finding(COMPILE_ERROR, output, Map.of());
    }

    public boolean isCompilerOutput() {
        return kind.equals(COMPILE_ERROR);
    }

    /** Returns the start of a solution's text or output, on one line. */
    public static String quote(String text) {
        String line = text.strip().replace('\n', ' ');
        String start = Columns.cut(line, LONGEST_QUOTE);
        return start.length() < line.length() ? start + "..." : line;
    }

    public Finding with(String name, int value) {
        Map<String, Integer> more = new HashMap<>(facts);
        more.put(name, value);
        return new Finding(kind, words, Map.copyOf(more));
    }
}
