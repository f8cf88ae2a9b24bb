package foothold.app.cases.find;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Comments;
import foothold.app.cases.syntax.Html;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Value;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table's titles, and how they name the cells of a row.
 *
 * @param names each column's name, if it is one of a case's
 * @param titled the same without the untitled columns, such as those that an indent or Markdown's outer bars make
 * @param named a candidate that has each of the names
 */
record Header(char delimiter, List<Optional<Name>> names, List<Optional<Name>> titled, Candidate named) {
    /** A name, perhaps explained as in "n (행)", "board(int[][])" or "이동 거리 (k)". */
    private static final Pattern TITLE =
            Pattern.compile("(\\w+|\\p{L}+)(?: ?\\(.*\\)| \\P{ASCII}.*)?|.*[ (](\\w+)\\)?");

    /** Saves splitting the many lines that have none of a header's names. */
    private static final Pattern SIGN = Pattern.compile("(?i)\\b([xyk]|[ab]_?loc)\\b");

    /** No header or row of a case is longer, in characters. */
    static final int LONGEST = 2000;

    static Optional<Header> of(String line) {
        boolean declaration = line.endsWith(";") && line.indexOf(';') == line.length() - 1;
        if (line.length() > LONGEST
                || line.contains("{")
                || declaration
                || !SIGN.matcher(line).find()) {
            return Optional.empty();
        }
        for (char delimiter : Cells.DELIMITERS.toCharArray()) {
            List<String> titles = Cells.split(line, delimiter);
            if (titles.size() < 2 || titles.stream().anyMatch(title -> title.matches("[-\\d.]+|\\[[\\d\\[].*|.*=.*"))) {
                continue;
            }
            List<Optional<Name>> names = namesOf(titles);
            List<Name> known = names.stream().flatMap(Optional::stream).toList();
            Candidate named = Candidate.byNames(0, known, Collections.nCopies(known.size(), new Value.Text("")));
            boolean likeProse =
                    line.endsWith(".") || titles.stream().anyMatch(title -> title.matches("[-\\d\\[].*|.*:.*"));
            boolean isHeader = delimiter == ' '
                    ? !likeProse && named.isMostlyWritten() && 2 * known.size() > titles.size()
                    : likeProse ? named.isComplete() : named.isMostlyWritten();
            if (isHeader) {
                return Optional.of(new Header(delimiter, names, namesOf(filled(titles)), named));
            }
        }
        return Optional.empty();
    }

    /** Of several columns that could hold the result, the surest does. */
    private static List<Optional<Name>> namesOf(List<String> titles) {
        List<String> words = titles.stream().map(Header::wordOf).toList();
        String result =
                Name.RESULT_WORDS.stream().filter(words::contains).findFirst().orElse("");
        return words.stream()
                .map(word -> Name.ofWord(word).filter(name -> name != Name.RESULT || word.equals(result)))
                .toList();
    }

    /** Returns the word of a title that may be a name. */
    private static String wordOf(String cell) {
        Matcher title = TITLE.matcher(plain(cell).toLowerCase(Locale.ROOT).replace("_", ""));
        String first = title.matches() ? Objects.requireNonNullElse(title.group(1), "") : "";
        return !title.matches()
                        || Name.ofWord(first).isPresent()
                        || title.group().matches("\\p{ASCII}*")
                ? first
                : title.group().replaceFirst(".*[ (](\\w+)\\)?$", "$1");
    }

    boolean isComplete() {
        return named.isComplete();
    }

    int columns() {
        return titled.size();
    }

    /** Returns whether it still holds after other text. One that lacks a name may be a program's declaration. */
    boolean outlastsText() {
        return isComplete() && !isInJudgesOrder();
    }

    /** Returns whether its rows would be read the same without it. */
    private boolean isInJudgesOrder() {
        List<Optional<Name>> order = titled.stream()
                .filter(name -> !name.equals(Optional.of(Name.RESULT)))
                .toList();
        return !named.has(Name.GRID)
                && order.equals(named.signature().stream().map(Optional::of).toList());
    }

    /** Returns whether {@code text} has this header's own delimiter and number of cells. */
    boolean fits(String text) {
        return Cells.split(text, delimiter).size() == names.size();
    }

    /** Returns whether {@code text} has values, and nothing else, in those of the case's columns that it reaches. */
    boolean beginsRow(String text) {
        List<Value> values = bind(0, Cells.split(text, delimiter), names).arguments();
        return !values.isEmpty() && values.stream().allMatch(Header::isValue);
    }

    /**
     * Reads {@code text} if it is a row. Rows need not share the header's delimiter, so the one that gives the header's
     * number of cells is taken.
     *
     * @param inTable whether the line above is the table's, so that words in the place of values are no prose
     */
    Optional<Candidate> row(int line, String text, boolean inTable) {
        List<String> nearest = List.of();
        for (int pass = 0; pass < 2; pass++) {
            for (char used : (delimiter + Cells.DELIMITERS).toCharArray()) {
                List<String> cells = Cells.split(pass == 0 ? text : Comments.code(text), used);
                List<String> filled = filled(cells);
                boolean whole = cells.size() == names.size();
                if (whole || filled.size() == titled.size()) {
                    boolean shifted = !whole
                            || (filled.size() == titled.size() && filled.size() < cells.size() && isInJudgesOrder());
                    Candidate row = shifted ? bind(line, filled, titled) : bind(line, cells, names);
                    // Prose can part into as many words as there are columns, but hardly into as many cells.
                    boolean ofWords = inTable && used == delimiter && row.isMostlyWritten();
                    return Optional.of(row)
                            .filter(it -> isMostlyValues(it) || (used != ' ' && (ofWords || hasValues(it))));
                }
                nearest = nearest.size() > 2 || cells.size() <= nearest.size() ? nearest : cells;
            }
        }
        // Without its header such a row reads the same, and gets a message that fits its own shape.
        boolean otherProblem = named.has(Name.BOARD) ? !text.matches(".*[\\[{(].*") : text.contains("[[");
        Candidate row = bind(line, nearest, names);
        boolean overflows = nearest.stream()
                .skip(names.size())
                .anyMatch(cell -> !Comments.code(cell).isBlank());
        return isInJudgesOrder() || otherProblem || !isMostlyValues(row)
                ? Optional.empty()
                : Optional.of(overflows ? row.broken("row.long", nearest.size(), names.size()) : row);
    }

    private static boolean isMostlyValues(Candidate row) {
        long values = row.values().values().stream().filter(Header::isValue).count();
        return values >= 2 && 2 * values > row.values().size();
    }

    /** Tells a row with few values from a footer such as "total,3". */
    private static boolean hasValues(Candidate row) {
        long values = row.values().values().stream().filter(Header::isValue).count();
        return values > 0
                && (row.values().size() > 2
                        || (values == row.values().size() && !row.arguments().isEmpty()));
    }

    private static boolean isValue(Value value) {
        return !(value instanceof Value.Text) || Shapes.isWalk(value);
    }

    private static Candidate bind(int line, List<String> cells, List<Optional<Name>> columns) {
        Candidate row = Candidate.at(line);
        for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
            String cell = cells.get(i);
            if (columns.get(i).isPresent() && !cell.isEmpty()) {
                String text = plain("#.%".indexOf(cell.charAt(0)) >= 0 ? cell : Comments.code(cell));
                String untyped = text.startsWith("new ") ? text.replaceFirst("new [\\w\\[\\], ]+", "") : text;
                row = row.with(columns.get(i).get(), Scope.quoted(line, untyped.replace("\\[", "[")));
            }
        }
        return row;
    }

    private static String plain(String cell) {
        return Cells.unwrapped(cell.contains("<") || cell.contains("&") ? Html.plain(cell) : cell);
    }

    private static List<String> filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }
}
