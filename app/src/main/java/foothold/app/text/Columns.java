package foothold.app.text;

import java.util.ArrayList;
import java.util.List;

/** Measures text as a terminal shows it, where Hangul takes two columns. */
public final class Columns {
    private Columns() {}

    public static int width(String text) {
        return text.codePoints().map(Columns::width).sum();
    }

    private static int width(int point) {
        boolean wide = (point >= 0x1100 && point <= 0x115F)
                || (point >= 0x2E80 && point <= 0xA4CF)
                || (point >= 0xAC00 && point <= 0xD7A3)
                || (point >= 0xF900 && point <= 0xFAFF)
                || (point >= 0xFF00 && point <= 0xFF60);
        return wide ? 2 : 1;
    }

    /** Returns as much of the start of {@code text} as fits in {@code columns}. */
    public static String cut(String text, int columns) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return text.substring(0, end);
    }

    /**
     * Breaks {@code text} into lines of at most {@code columns}, which must be 2 or more. It breaks at spaces, though not
     * inside a cell such as {@code (2, 3)}, and inside a word only if that is longer than a line.
     */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("(?<![(\\[]\\d{1,10},) ", -1)) {
            if (!line.isEmpty() && width(line) + 1 + width(word) > columns) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
            for (String head = cut(line, columns); head.length() < line.length(); head = cut(line, columns)) {
                lines.add(head);
                line = line.substring(head.length());
            }
        }
        lines.add(line);
        return lines;
    }

    /** Replaces the control characters that could drive a terminal with question marks. Lines and tabs stay. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }
}
