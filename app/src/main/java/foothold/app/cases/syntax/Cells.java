package foothold.app.cases.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a table's row into cells. A CSV library will not do, since a list's own commas and spaces part no cells, though
 * nothing quotes them.
 */
public final class Cells {
    /** The delimiters, surest first. A space stands for any run of blanks. */
    public static final String DELIMITERS = "|\t;, ";

    private static final String WRAPPING = "\"'“”‘’`* \t";

    private Cells() {}

    public static List<String> split(String row, char delimiter) {
        List<String> cells = new ArrayList<>();
        int lastParenthesis = row.lastIndexOf(')'); // one that opens after it only frowns
        for (int from = 0, to; from <= row.length(); from = to + 1) {
            to = endOfCell(row, from, delimiter, lastParenthesis);
            String cell = row.substring(from, to).strip();
            if (delimiter != ' ' || !cell.isEmpty()) {
                cells.add(cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"") ? unescaped(cell) : cell);
            }
        }
        return cells;
    }

    private static int endOfCell(String row, int from, char delimiter, int lastParenthesis) {
        boolean begun = false;
        int depth = 0;
        for (int at = from; at < row.length(); at++) {
            char c = row.charAt(at);
            boolean parts = c == delimiter || (delimiter == ' ' && c == '\t');
            if (parts && (c == '|' ? !row.startsWith("\\", at - 1) : depth == 0)) {
                return at;
            }
            if ((c == '"' || c == '\'') && (!begun || row.charAt(at - 1) == c)) {
                at = Math.max(at, row.indexOf(c, at + 1));
            }
            boolean opens = c == '[' || c == '{' || (c == '(' && at < lastParenthesis);
            depth = Math.max(0, depth + (opens ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0));
            begun |= c != ' ';
        }
        return row.length();
    }

    private static String unescaped(String quoted) {
        return quoted.substring(1, quoted.length() - 1).replace("\"\"", "\"").strip();
    }

    /** Returns {@code text} without the quotes and Markdown's marks around it. */
    public static String unwrapped(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && WRAPPING.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && WRAPPING.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return text.substring(from, to);
    }

    /** Returns whether a quote or a list is still open at the end of {@code row}, which may then go on. */
    public static boolean isOpen(String row) {
        Quotes quotes = new Quotes(row);
        int depth = 0;
        for (int at = 0; at < row.length(); at = Math.max(at + 1, quotes.endOf(at))) {
            char c = row.charAt(at);
            if (c == '"' && quotes.endOf(at) == at && (at == 0 || DELIMITERS.indexOf(row.charAt(at - 1)) >= 0)) {
                return true;
            }
            depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        }
        return depth > 0;
    }
}
