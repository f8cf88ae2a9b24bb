package foothold.app.cases.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Parts each line into code and comment, by the marks of every language at once. Docstrings are comments too. */
public final class Comments {
    private static final List<String> OPENERS = List.of("/*", "<!--", "#if 0", "\"\"\"", "'''");

    /** The third begins #else, #elif and #endif alike. */
    private static final List<String> CLOSERS = List.of("*/", "-->", "#e", "\"\"\"", "'''");

    private static final int FIRST_STRING = 3;

    /** A wall in an unquoted grid, or a spreadsheet's error value. */
    private static final Pattern DATA = Pattern.compile("#+[.\\]]|#++,[ .#]*+[],]|#N/A|#[A-Z/0]{3,6}[!?]");

    private static final Pattern FLOOR_DIVISION = Pattern.compile("(?<=\\w ?)// ?[\\d(]");

    private final List<Line> lines;

    /** Whether the text defines a Python function, so that two slashes may divide. */
    private final boolean python;

    /** For each kind of block, the last place that could close one. A mark that nothing closes opens no comment. */
    private final long[] lastCloser = new long[CLOSERS.size()];

    private int block = -1;

    private Comments(List<Line> lines) {
        this.lines = lines;
        python = lines.stream().anyMatch(line -> line.text().startsWith("def "));
        for (int i = 0; i < lines.size(); i++) {
            for (int kind = 0; kind < lastCloser.length; kind++) {
                String text = lines.get(i).text();
                if (text.contains(CLOSERS.get(kind))) {
                    lastCloser[kind] = place(i, text.lastIndexOf(CLOSERS.get(kind)));
                }
            }
        }
    }

    private static long place(int line, int column) {
        return (long) line << Integer.SIZE | column;
    }

    public static List<Line> mark(List<Line> lines) {
        Comments comments = new Comments(lines);
        List<Line> marked = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            marked.add(comments.mark(i));
        }
        return marked;
    }

    /** Returns marked lines with what was commented out brought back. A remark after code stays a comment. */
    public static List<Line> uncomment(List<Line> marked) {
        return marked.stream()
                .map(line -> line.code().isBlank() || line.inBlock() ? Line.of(line.number(), line.comment()) : line)
                .toList();
    }

    /** Returns the part of {@code text} before any comment. */
    public static String code(String text) {
        return mark(List.of(Line.of(0, text))).get(0).code();
    }

    private Line mark(int index) {
        String text = lines.get(index).text();
        boolean inBlock = block >= 0;
        StringBuilder code = new StringBuilder();
        StringBuilder comment = new StringBuilder();
        Quotes quotes = new Quotes(text);
        int first = text.length() - text.stripLeading().length();
        int at = inBlock && text.startsWith("*", first) && !text.startsWith("*/", first) ? first + 1 : 0;
        while (at < text.length()) {
            if (block >= 0) {
                int close = text.indexOf(CLOSERS.get(block), at);
                comment.append(text, at, close < 0 ? text.length() : close);
                at = close < 0 ? text.length() : close + CLOSERS.get(block).length();
                block = close < 0 ? block : -1;
                code.append(' ');
            } else if (opensBlock(text, at, index)) {
                at += OPENERS.get(block).length();
            } else if (opensRemark(text, at, at == first)) {
                char mark = text.charAt(at);
                while (at < text.length() && text.charAt(at) == mark) {
                    at++;
                }
                comment.append(text, at, text.length());
                break;
            } else {
                int end = Math.max(at + 1, quotes.endOf(at));
                code.append(text, at, end);
                at = end;
            }
        }
        String live = code.length() == text.length() ? text : code.toString();
        return new Line(lines.get(index).number(), text, live, comment.toString(), inBlock);
    }

    private boolean opensBlock(String text, int at, int index) {
        if ("/<#\"'".indexOf(text.charAt(at)) < 0) {
            return false;
        }
        for (int kind = 0; kind < OPENERS.size(); kind++) {
            int after = at + OPENERS.get(kind).length();
            if (text.startsWith(OPENERS.get(kind), at)
                    && (kind < FIRST_STRING || mayOpenString(text, at))
                    && lastCloser[kind] >= place(index, after)) {
                block = kind;
                return true;
            }
        }
        return false;
    }

    /** In a table three quotes begin a cell that begins with a quote, and end one that ends with a quote. */
    private static boolean mayOpenString(String text, int at) {
        int before = at - 1;
        while (before >= 0 && Character.isWhitespace(text.charAt(before))) {
            before--;
        }
        return before < 0 || "=(".indexOf(text.charAt(before)) >= 0 || (before < at - 1 && text.charAt(at - 1) == ' ');
    }

    private boolean opensRemark(String text, int at, boolean first) {
        return switch (text.charAt(at)) {
            case '/' -> text.startsWith("//", at) && (first || !(text.charAt(at - 1) == ':' || divides(text, at)));
            case ';' -> first && text.startsWith("; ", at) && text.indexOf(';', at + 1) < 0;
            case '-' -> first && text.startsWith("-- ", at);
            case '%' -> first;
            case '#' ->
                (first || followsCode(text, at))
                        && !DATA.matcher(text).region(at, text.length()).lookingAt();
            default -> false;
        };
    }

    private boolean divides(String text, int at) {
        return python
                && FLOOR_DIVISION
                        .matcher(text)
                        .region(at, text.length())
                        .useTransparentBounds(true)
                        .lookingAt();
    }

    /** Tells a remark from the sign in "C#", "| #1 |" and "Test #1". */
    private static boolean followsCode(String text, int at) {
        int before = at - 1;
        while (before > 0 && Character.isWhitespace(text.charAt(before))) {
            before--;
        }
        char last = text.charAt(before);
        boolean numbers = at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
        if (Character.isLetter(last) || last == '.' || last == '#' || last == '|') {
            return before < at - 1 && !numbers && last != '|';
        }
        return last != '[';
    }
}
