package foothold.app.cases.find;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Knows a header, and the rows below it. Rows without one are plain values in the judge's order, and so free text. */
final class Table implements Form {
    private static final int MOST_LINES_IN_A_ROW = 40;

    /** More lines than this between two rows are prose between two tables. */
    private static final int MOST_STRAY_LINES = 2;

    private static final Pattern RULE = Pattern.compile("[-=:+>|,;\"'\\s\\u2500-\\u257F]*");

    /** The title of the rows below it, as in "Set 2" or "More:". */
    private static final Pattern CAPTION = Pattern.compile("\\s*\\p{L}[^,;|\\t]*([ #]\\d+|[:.])\\s*");

    private static final Pattern START_OF_A_ROW = Pattern.compile("[|\"\\s]*+[\\d\\[][^\\p{L}]*");

    private @Nullable Header header;

    /** The number of the last line of the latest row, and of the header. */
    private int lastRow = -1, headerLine = -1;

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        boolean isOwn = readLine(lines, found);
        // A plain row is this form's whatever its cells hold, and is answered before the next is waited for.
        for (boolean more = isOwn; more; ) {
            more = header != null && header.fits(lines.peek(0).text()) && readLine(lines, found);
        }
        return isOwn;
    }

    private boolean readLine(Lines lines, Consumer<Candidate> found) {
        Line line = lines.peek(0);
        // A header counts even in a comment, since it says what order live rows are in. In "#,n,m" the sign is a title.
        boolean commented = line.code().isBlank()
                && !(line.text().startsWith("#") && line.text().matches("#[,;|].*"));
        Optional<Header> next = Header.of(commented ? line.comment() : line.text());
        if (next.isPresent()) {
            header = next.get();
            headerLine = line.number();
            return header.isComplete() && !lines.take(1).isEmpty();
        }
        Header current = header;
        if (current == null || line.code().isBlank()) {
            return false;
        }
        int above = lines.peek(-1).number();
        if (RULE.matcher(line.text()).matches()) {
            lastRow = above == lastRow ? line.number() : lastRow;
            headerLine = above == headerLine ? line.number() : headerLine;
            return (lastRow == line.number() || headerLine == line.number())
                    && !lines.take(1).isEmpty();
        }
        boolean inTable = above == lastRow || above == headerLine;
        if (!inTable && line.text().chars().noneMatch(Character::isDigit)) {
            return false;
        }
        int length = lengthOfRow(lines, current);
        String text =
                IntStream.range(0, length).mapToObj(i -> lines.peek(i).text()).collect(Collectors.joining(" "));
        Optional<Candidate> row = current.row(line.number(), text, inTable);
        if (row.isEmpty() && above == lastRow) {
            row = misfit(lines, current);
            length = 1;
        }
        if (row.isEmpty()) {
            header = current.outlastsText() || line.text().chars().noneMatch(Character::isDigit) ? current : null;
            return false;
        }
        lastRow = lines.take(length).get(length - 1).number();
        found.accept(row.get());
        return true;
    }

    /** Returns over how many lines an open quote or list goes on. One that runs into the next row was cut short. */
    private static int lengthOfRow(Lines lines, Header header) {
        StringBuilder row = new StringBuilder(lines.peek(0).text());
        int length = 1;
        for (; Cells.isOpen(row.toString()); length++) {
            Line next = lines.peek(length);
            if (length == MOST_LINES_IN_A_ROW || !next.exists() || isWholeRow(next, header)) {
                return 1;
            }
            row.append(' ').append(next.text());
        }
        return length;
    }

    private static boolean isWholeRow(Line line, Header header) {
        return !Cells.isOpen(line.text())
                && header.row(0, line.text(), false)
                        .filter(Candidate::isComplete)
                        .isPresent();
    }

    /** Judges a line right below a row that is no row itself. Every row must have its line of output, so it is an error if it is one cut short, or stands between two. */
    private Optional<Candidate> misfit(Lines lines, Header current) {
        Line line = lines.peek(0);
        List<Candidate> own = new FreeText()
                .read(List.of(line)).stream().filter(Candidate::counts).toList();
        if (!own.isEmpty()) {
            return own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty();
        }
        boolean isBad = START_OF_A_ROW.matcher(line.text()).matches() || current.beginsRow(line.text());
        for (int i = 1; !isBad && i <= MOST_STRAY_LINES && !lines.peek(i).text().isBlank(); i++) {
            isBad = !CAPTION.matcher(line.text()).matches() && isWholeRow(lines.peek(i), current);
        }
        return isBad ? Optional.of(Candidate.at(line.number()).broken("row.bad", current.columns())) : Optional.empty();
    }
}
