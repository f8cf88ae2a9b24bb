package foothold.app.cases.syntax;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Parts each line into code and comment, by the marks of every language at once. Docstrings are comments too. */
public final class Comments {
    /** The marks of comments of several lines. "#e" begins #else, #elif and #endif alike. */
    private static final Map<String, String> CLOSERS =
            Map.of("/*", "*/", "<!--", "-->", "#if 0", "#e", "\"\"\"", "\"\"\"", "'''", "'''");

    /** A wall in an unquoted grid, a table's cell, or a spreadsheet's error value. */
    private static final Pattern DATA =
            Pattern.compile("#++[.\\]]|#++,[ .#]*+[],]|(?<!.)[#%]++[,;]\\d|#N/A|#[A-Z/0]{3,6}[!?]");

    /** Python's {@code k = 10 // 2} and {@code k //= 2}. A remark after a number hardly ever is a number. */
    private static final Pattern DIVISION = Pattern.compile("(?<=\\w ?)//(=| ?(\\(|\\d++ *+([-+*/%,)#]|$)))");

    private final Predicate<String> occursLater;

    /** A mark that nothing closes opens no comment, and is looked for only once. */
    private final Set<String> missing = new HashSet<>();

    /** What will end the comment that is open, or nothing. */
    private String closer = "";

    Comments(Predicate<String> occursLater) {
        this.occursLater = occursLater;
    }

    /** Returns the part of {@code text} before any comment. */
    public static String code(String text) {
        return new Comments(mark -> false).mark(Line.of(0, text)).code();
    }

    Line mark(Line line) {
        String text = line.text();
        boolean inBlock = !closer.isEmpty();
        StringBuilder code = new StringBuilder();
        StringBuilder comment = new StringBuilder();
        Quotes quotes = new Quotes(text);
        int first = text.length() - text.stripLeading().length();
        int at = inBlock && text.startsWith("*", first) && !text.startsWith("*/", first) ? first + 1 : 0;
        while (at < text.length()) {
            String opener = closer.isEmpty() ? openerAt(text, at) : "";
            if (!closer.isEmpty()) {
                int close = text.indexOf(closer, at);
                comment.append(text, at, close < 0 ? text.length() : close);
                at = close < 0 ? text.length() : close + closer.length();
                closer = close < 0 ? closer : "";
                code.append(' ');
            } else if (!opener.isEmpty()) {
                closer = CLOSERS.getOrDefault(opener, "");
                at += opener.length();
            } else if (opensRemark(text, at, at == first)) {
                comment.append(text.substring(at).replaceFirst("^(.)\\1*+", ""));
                break;
            } else {
                int end = Math.max(at + 1, quotes.endOf(at));
                code.append(text, at, end);
                at = end;
            }
        }
        String live = line.isFence() ? "" : code.length() == text.length() ? text : code.toString();
        return new Line(line.number(), text, live, comment.toString(), inBlock);
    }

    private String openerAt(String text, int at) {
        boolean mayOpen =
                "/<#".indexOf(text.charAt(at)) >= 0 || text.startsWith("\"\"", at) || text.startsWith("''", at);
        for (String opener : mayOpen ? CLOSERS.keySet() : Set.<String>of()) {
            String end = CLOSERS.getOrDefault(opener, "");
            if (text.startsWith(opener, at)
                    && !missing.contains(end)
                    && (!end.equals(opener) || mayOpenString(text, at))) {
                if (text.indexOf(end, at + opener.length()) >= 0 || occursLater.test(end)) {
                    return opener;
                }
                missing.add(end);
            }
        }
        return "";
    }

    /** In a table three quotes begin a cell that begins with a quote, and end one that ends with a quote. */
    private static boolean mayOpenString(String text, int at) {
        int before = lastBefore(text, at);
        return before < 0 || "=(".indexOf(text.charAt(before)) >= 0 || text.charAt(at - 1) == ' ';
    }

    private static boolean opensRemark(String text, int at, boolean first) {
        return switch (text.charAt(at)) {
            case '/' -> text.startsWith("//", at) && (first || !(text.charAt(at - 1) == ':' || divides(text, at)));
            case ';' -> first && text.startsWith("; ", at) && text.indexOf(';', at + 1) < 0;
            case '-' -> first && text.startsWith("-- ", at);
            case '%' -> first && !isAt(DATA, text, at);
            case '#' -> (first || followsCode(text, at)) && !isAt(DATA, text, at);
            default -> false;
        };
    }

    private static boolean divides(String text, int at) {
        return isAt(DIVISION, text, at) && (text.contains("=") || text.contains("("));
    }

    private static boolean isAt(Pattern pattern, String text, int at) {
        return pattern.matcher(text)
                .region(at, text.length())
                .useTransparentBounds(true)
                .lookingAt();
    }

    /** Tells a remark from the sign in "C#", "| #1 |" and "Test #1". */
    private static boolean followsCode(String text, int at) {
        int before = Math.max(0, lastBefore(text, at));
        char last = text.charAt(before);
        boolean numbers = at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
        if (Character.isLetter(last) || last == '.' || last == '#' || last == '|') {
            return before < at - 1 && !numbers && last != '|';
        }
        return last != '[';
    }

    /** Returns the index of the last character before {@code at} that is not blank, or -1. */
    private static int lastBefore(String text, int at) {
        int before = at - 1;
        while (before >= 0 && Character.isWhitespace(text.charAt(before))) {
            before--;
        }
        return before;
    }
}
