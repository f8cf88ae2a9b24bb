package foothold.app.check.problem;

import foothold.app.cases.Case;
import foothold.app.text.Bundle;
import foothold.app.text.Columns;
import foothold.app.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that the evidence shows.
 *
 * @param kind its name in JSON, which is also its message's key
 * @param facts the numbers in it that a script may want
 * @param input the other case that it tells of
 * @param isConclusive whether it accounts for all that was seen, so that no other pattern need be looked for
 */
public record Finding(
        String kind, Message words, Map<String, Integer> facts, Optional<Case> input, boolean isConclusive) {
    /** A kind that only scripts are shown: a person has the other findings. */
    public static final String NO_KNOWN_MISTAKE = "no-known-mistake";

    private static final int LONGEST_QUOTE = 300;
    private static final String COMPILE_ERROR = "compile-error";

    public Finding(String kind, Message words) {
        this(kind, words, Map.of(), Optional.empty(), false);
    }

    public static Finding of(Bundle messages, String kind, Object... arguments) {
        return new Finding(kind, messages.message(kind, arguments));
    }

    public static Finding compileError(Message output) {
        return new Finding(COMPILE_ERROR, output);
    }

    public boolean isCompilerOutput() {
        return kind.equals(COMPILE_ERROR);
    }

    /** Adds a line that keeps its layout. */
    public Finding followedBy(Message line) {
        return new Finding(kind, language -> words.in(language) + "\n" + line.in(language), facts, input, isConclusive);
    }

    public Finding about(Case other) {
        return new Finding(kind, words, facts, Optional.of(other), isConclusive);
    }

    public Finding conclusive() {
        return new Finding(kind, words, facts, input, true);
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
        return new Finding(kind, words, Map.copyOf(more), input, isConclusive);
    }
}
