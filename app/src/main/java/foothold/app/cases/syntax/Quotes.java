package foothold.app.cases.syntax;

/** Finds the strings on a line. A quote that the line does not close, or an apostrophe in a word, begins none. */
final class Quotes {
    private static final String DOUBLE = "\"“”„＂";
    private static final String SINGLE = "'‘’";

    private final String text;
    private String unclosed = "";

    Quotes(String text) {
        this.text = text;
    }

    /** Returns the index after the string that begins at {@code from}, or {@code from} if none does. */
    int endOf(int from) {
        char open = text.charAt(from);
        if (open < 128 && open != '"' && open != '\'') {
            return from; // the common case, told without a search
        }
        boolean single = SINGLE.indexOf(open) >= 0;
        if ((!single && DOUBLE.indexOf(open) < 0)
                || unclosed.indexOf(open) >= 0
                || (single && from > 0 && Character.isLetterOrDigit(text.charAt(from - 1)))) {
            return from;
        }
        String closers = single ? SINGLE : open == '"' ? "\"" : DOUBLE;
        for (int at = from + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
            if (closers.indexOf(text.charAt(at)) >= 0) {
                return at + 1;
            }
        }
        unclosed += open;
        return from;
    }
}
