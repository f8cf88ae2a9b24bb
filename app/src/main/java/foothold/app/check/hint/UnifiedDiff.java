package foothold.app.check.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes an edit as a diff against the file as the user has it, with its own line ends and whatever was taken off a
 * pasted line. It has no context, which a file in another encoding would not match.
 */
final class UnifiedDiff {
    private UnifiedDiff() {}

    /** @param original has a line for each of the outline's */
    static String of(Edit edit, Outline outline, String original) {
        String[] raw = original.split("\n", -1);
        String name = outline.source().name();
        StringBuilder diff = new StringBuilder("--- " + name + "\n+++ " + name + "\n");
        int shift = 0;
        for (Map.Entry<Integer, List<String>> change : edit.replacements().entrySet()) {
            int index = change.getKey();
            String clean = outline.line(index).text();
            String old = raw.length == outline.size() ? raw[index] : clean;
            String end = original.contains("\r\n") ? "\r" : "";
            String prefix = raw.length == outline.size() ? prefixAt(index, outline, raw) : "";
            boolean isLast = index == outline.size() - 1;
            List<String> added = new ArrayList<>();
            for (String line : change.getValue()) {
                boolean marksEncoding = prefix.equals("\uFEFF");
                added.add((marksEncoding && !added.isEmpty() ? "" : prefix) + line + end);
            }
            // What is only added before a line leaves that line alone. So it does at the file's end, after its last
            // line feed.
            boolean inserts = added.size() > 1
                    && change.getValue().get(added.size() - 1).equals(clean)
                    && !prefix.equals("\uFEFF");
            added.subList(inserts ? added.size() - 1 : added.size(), added.size())
                    .clear();
            diff.append(String.format(
                    Locale.ROOT,
                    "@@ -%d,%d +%d,%d @@\n",
                    inserts ? index : index + 1,
                    inserts ? 0 : 1,
                    index + shift + (added.isEmpty() ? 0 : 1),
                    added.size()));
            diff.append(inserts ? "" : "-" + old + "\n" + (isLast ? "\\ No newline at end of file\n" : ""));
            added.forEach(line -> diff.append('+').append(line).append('\n'));
            shift += added.size() - (inserts ? 0 : 1);
        }
        return diff.toString();
    }

    /** Returns what was taken off the start of a line. A blank one has the indent that was taken off the code above it. */
    private static String prefixAt(int index, Outline outline, String[] raw) {
        String clean = outline.line(index).text();
        if (clean.isBlank() && !raw[index].startsWith("\uFEFF")) {
            int above = IntStream.iterate(index, at -> at >= 0, at -> at - 1)
                    .filter(at -> outline.line(at).size() > 0)
                    .findFirst()
                    .orElse(-1);
            return above < 0 ? "" : prefixAt(above, outline, raw).replace("\uFEFF", "");
        }
        return raw[index].substring(0, Math.max(0, raw[index].lastIndexOf(clean)));
    }
}
