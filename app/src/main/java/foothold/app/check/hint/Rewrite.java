package foothold.app.check.hint;

import java.util.List;
import java.util.Map;

/**
 * An edit within one line: other text for the tokens at some positions.
 *
 * @param order if it only reorders a list, the new order
 */
record Rewrite(double rank, CodeLine line, Map<Integer, String> tokens, String order) {
    Rewrite(double rank, CodeLine line, Map<Integer, String> tokens) {
        this(rank, line, tokens, "");
    }

    Edit edit() {
        return Edit.of(rank, Map.of(line.index(), List.of(line.with(tokens))));
    }

    /** Returns what it does to the token at {@code position}, in words that are the same for another name there. */
    String effect(int position) {
        String before = line.at(position);
        String after = tokens.getOrDefault(position, before);
        return after.startsWith(before + " ") ? after.substring(before.length()) : before + ">" + after;
    }
}
