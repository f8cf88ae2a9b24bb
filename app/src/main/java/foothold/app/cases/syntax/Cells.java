package foothold.app.cases.syntax;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Cuts a table's row into cells. A list's own commas and spaces do not part cells, though nothing quotes them. */
public final class Cells {
    /** The delimiters, surest first. A space stands for any run of blanks. */
    public static final String DELIMITERS = "|\t;, ";

    private Cells() {}

    public static List<String> split(String row, char delimiter) {
        List<String> cells = new ArrayList<>();
        Quotes quotes = new Quotes(row);
        boolean bareList = false;
        int depth = 0;
        int from = 0;
        for (int at = 0; at < row.length(); at = Math.max(at + 1, quotes.endOf(at))) {
            char c = row.charAt(at);
            depth = Math.max(0, depth + nesting(c));
            bareList |= c == '[' || c == '{';
            boolean parts = c == delimiter || (delimiter == ' ' && c == '\t');
            if (parts && (depth == 0 || c == '|') && !(c == '|' && row.startsWith("\\", at - 1))) {
                cells.add(row.substring(from, at).strip());
                from = at + 1;
            }
        }
        cells.add(row.substring(from).strip());
        if (delimiter == ' ') {
            cells.removeIf(String::isEmpty);
        }
        boolean csv = cells.size() > 2 && delimiter != ' ' && delimiter != '|' && !bareList && row.contains("\"");
        return csv ? Csv.cells(row, delimiter, cells) : cells;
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

    private static int nesting(char c) {
        return "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
    }

    /** A class of its own, so that only a quoted table loads the library. */
    private static final class Csv {
        static List<String> cells(String row, char delimiter, List<String> ifMalformed) {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrim(true)
                    .get();
            try (CSVParser parser = CSVParser.parse(row, format)) {
                return parser.getRecords().get(0).toList();
            } catch (IOException | UncheckedIOException malformed) {
                return ifMalformed;
            }
        }
    }
}
