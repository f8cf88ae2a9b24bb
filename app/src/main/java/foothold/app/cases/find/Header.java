package foothold.app.cases.find;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Value;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table's titles.
 *
 * @param names each column's name, if it is one of a case's
 */
record Header(char delimiter, List<String> titles, List<Optional<Name>> names) {
    /** A name, perhaps explained as in "n (행)", "board(int[][])" or "이동 거리 (k)". */
    private static final Pattern TITLE =
            Pattern.compile("(\\w+|\\p{L}+)(?: ?\\(.*\\)| \\P{ASCII}.*)?|.*[ (](\\w+)\\)?");

    /** Saves splitting the many lines that have none of a header's names. */
    private static final Pattern SIGN = Pattern.compile("(?i)\\b([xyk]|[ab]_?loc)\\b");

    private static final int LONGEST = 2000;

    static Optional<Header> of(String line) {
        if (line.length() > LONGEST
                || line.contains("{")
                || (line.endsWith(";") && line.indexOf(';') == line.length() - 1) // a declaration
                || !SIGN.matcher(line).find()) {
            return Optional.empty();
        }
        for (char delimiter : Cells.DELIMITERS.toCharArray()) {
            List<String> titles = Cells.split(line, delimiter);
            if (titles.size() < 2 || titles.stream().anyMatch(title -> title.matches("[-\\d.]+|\\[[\\d\\[].*|.*=.*"))) {
                continue;
            }
            Header header = of(delimiter, titles);
            boolean likeProse =
                    line.endsWith(".") || titles.stream().anyMatch(title -> title.matches("[-\\d\\[].*|.*:.*"));
            if (likeProse && (delimiter == ' ' || !header.columns().isComplete())) {
                continue;
            }
            long named = header.names.stream().flatMap(Optional::stream).count();
            if (header.columns().isMostlyKnown() && (delimiter != ' ' || 2 * named > titles.size())) {
                return Optional.of(header);
            }
        }
        return Optional.empty();
    }

    /** Of several columns that could hold the result, the surest does. */
    private static Header of(char delimiter, List<String> titles) {
        List<String> words = titles.stream().map(Header::wordOf).toList();
        String result =
                Name.RESULT_WORDS.stream().filter(words::contains).findFirst().orElse("");
        List<Optional<Name>> names = words.stream()
                .map(word -> Name.ofWord(word).filter(name -> name != Name.RESULT || word.equals(result)))
                .toList();
        return new Header(delimiter, titles, names);
    }

    private Candidate columns() {
        Candidate columns = new Candidate(0);
        names.forEach(name -> name.ifPresent(known -> columns.put(known, new Value.Text(""))));
        return columns;
    }

    /** Returns whether it still holds after other text. One that lacks a name may be a program's declaration. */
    boolean outlastsText() {
        return columns().isComplete() && !isInJudgesOrder();
    }

    /** Returns the word of a title that may be a name. */
    private static String wordOf(String cell) {
        Matcher title =
                TITLE.matcher(Tables.unquoted(cell).toLowerCase(Locale.ROOT).replace("_", ""));
        if (!title.matches()) {
            return "";
        }
        String first = Objects.requireNonNullElse(title.group(1), "");
        return Name.ofWord(first).isPresent() || title.group().matches("\\p{ASCII}*")
                ? first
                : title.group().replaceFirst(".*[ (](\\w+)\\)?$", "$1");
    }

    /** Returns this header without its untitled columns, such as those that an indent or Markdown's outer bars make. */
    Header titledOnly() {
        return of(delimiter, titles.stream().filter(title -> !title.isEmpty()).toList());
    }

    /** Returns whether its rows would be read the same without it. */
    boolean isInJudgesOrder() {
        List<Name> order = names.stream()
                .flatMap(Optional::stream)
                .filter(name -> name != Name.RESULT)
                .toList();
        boolean onlyNames =
                titles.stream().filter(title -> !title.isEmpty()).count() <= order.size() + (has(Name.RESULT) ? 1 : 0);
        return onlyNames && (order.equals(Name.PLATFORMS) || order.equals(Name.OPEN_MAZE));
    }

    boolean has(Name name) {
        return names.contains(Optional.of(name));
    }
}
