package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Comments;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads tables that have a header. Rows without one are plain values in the judge's order, which Statements reads. */
final class Tables {
    private static final int MOST_LINES_IN_A_ROW = 40;
    private static final String WRAPPING = "\"'“”‘’`* \t";

    private final List<Line> lines;
    private final List<Candidate> found = new ArrayList<>();

    private Tables(List<Line> lines) {
        this.lines = lines;
    }

    static List<Candidate> take(List<Line> lines) {
        Tables tables = new Tables(lines);
        Header header = null;
        Header titled = null;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            boolean commented = line.code().isBlank();
            // A header counts even in a comment, since it says what order live rows are in.
            Optional<Header> next = Header.of(commented ? commentedHeader(line) : line.text());
            if (next.isPresent()) {
                header = next.get();
                titled = header.titledOnly();
            } else if (header != null
                    && titled != null
                    && !commented
                    && line.text().chars().anyMatch(Character::isDigit)) {
                boolean isRow = tables.takeRow(index, header, titled);
                header = isRow || header.outlastsText() ? header : null;
            }
        }
        return tables.found;
    }

    /** In "#,n,m" the sign is a column's title. */
    private static String commentedHeader(Line line) {
        return line.text().matches("#[,;|].*") ? line.text() : line.comment();
    }

    /** Returns {@code text} without the quotes and Markdown's marks around it. */
    static String unquoted(String text) {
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

    private boolean takeRow(int index, Header header, Header titled) {
        int end = index + 1;
        String row = lines.get(index).text();
        while (Cells.isOpen(row) && end < Math.min(lines.size(), index + MOST_LINES_IN_A_ROW)) {
            row = row + " " + lines.get(end++).text();
        }
        if (Cells.isOpen(row)) {
            end = index + 1;
            row = lines.get(index).text();
        }
        Optional<Candidate> candidate = read(lines.get(index), row, header, titled);
        if (candidate.isPresent()) {
            found.add(candidate.get());
            lines.subList(index, end).replaceAll(Line::blank);
        }
        return candidate.isPresent();
    }

    /** Rows need not share the header's delimiter, so the one that gives the header's number of cells is taken. */
    private static Optional<Candidate> read(Line line, String row, Header header, Header titled) {
        List<String> nearest = List.of();
        for (String text : List.of(row, Comments.code(row))) {
            for (char delimiter : (header.delimiter() + Cells.DELIMITERS).toCharArray()) {
                List<String> cells = Cells.split(text, delimiter);
                List<String> filled =
                        cells.stream().filter(cell -> !cell.isEmpty()).toList();
                boolean indented = cells.size() == header.titles().size()
                        && filled.size() == titled.titles().size();
                if (filled.size() == titled.titles().size()
                        && (cells.size() != header.titles().size() || (indented && header.isInJudgesOrder()))) {
                    return bind(line, filled, delimiter, titled);
                }
                if (cells.size() == header.titles().size()) {
                    return bind(line, cells, delimiter, header);
                }
                nearest = nearest.size() > 2 || cells.size() <= nearest.size() ? nearest : cells;
            }
        }
        // Without its header such a row reads the same, and gets a message that fits its own shape.
        boolean otherProblem = header.has(Name.BOARD) ? !row.matches(".*[\\[{(].*") : row.contains("[[");
        return header.isInJudgesOrder() || otherProblem ? Optional.empty() : bind(line, nearest, ' ', header);
    }

    private static Optional<Candidate> bind(Line line, List<String> cells, char delimiter, Header header) {
        Candidate candidate = new Candidate(line.number());
        int values = 0;
        int filled = 0;
        boolean overflows = false;
        for (int i = 0; i < cells.size(); i++) {
            String text = cells.get(i);
            Optional<Name> name = i < header.names().size() ? header.names().get(i) : Optional.empty();
            overflows |= i >= header.names().size() && !Comments.code(text).isBlank();
            if (name.isPresent() && !text.isEmpty()) {
                Value value = valueOf(line.number(), text);
                candidate.put(name.get(), value);
                filled++;
                values += value instanceof Value.Text && !Shapes.isWalk(value) ? 0 : 1;
            }
        }
        // Prose can part into as many words as there are columns, but hardly into as many cells.
        boolean fits = cells.size() == header.titles().size()
                && delimiter != ' '
                && values > 0
                && (filled > 2 || (values == filled && !candidate.arguments().isEmpty()));
        if (!fits && (values < 2 || 2 * values <= filled)) {
            return Optional.empty();
        }
        return Optional.of(
                overflows
                        ? Candidate.broken(
                                line.number(),
                                MESSAGES.message(
                                        "row.long",
                                        cells.size(),
                                        header.titles().size()))
                        : candidate);
    }

    private static Value valueOf(int line, String cell) {
        String text = unquoted(cell.startsWith("#") || cell.startsWith(".") ? cell : Comments.code(cell));
        String untyped = text.startsWith("new ") ? text.replaceFirst("new [\\w\\[\\], ]+", "") : text;
        return Scope.quoted(line, untyped.replace("\\[", "["));
    }
}
