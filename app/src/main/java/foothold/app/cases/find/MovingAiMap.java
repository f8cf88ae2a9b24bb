package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a map of the Moving AI benchmarks. Its S is swamp and its G is ground: neither is a start or a goal. */
final class MovingAiMap {
    private static final int HEADER_LINES = 4;
    private static final String PASSABLE = ".GS";
    private static final String BLOCKED = "@OTW";

    private MovingAiMap() {}

    static boolean begins(List<Line> lines) {
        return lines.stream()
                .map(line -> line.text().strip())
                .filter(text -> !text.isEmpty())
                .limit(1)
                .anyMatch(text -> text.matches("(?i)type\\s+octile"));
    }

    static Candidate read(List<Line> all) {
        List<Line> lines = all.stream().filter(line -> !line.text().isBlank()).toList();
        int first = lines.get(0).number();
        String header =
                lines.stream().skip(1).limit(HEADER_LINES - 1).map(Line::text).collect(Collectors.joining(" "));
        Matcher size = Pattern.compile("(?i)height\\s+(\\d{1,9})\\s+width\\s+(\\d{1,9})\\s+map")
                .matcher(header.strip());
        if (!size.matches()) {
            return Candidate.broken(first, MESSAGES.message("map.header"));
        }
        int height = Integer.parseInt(size.group(1));
        int width = Integer.parseInt(size.group(2));
        if (lines.size() - HEADER_LINES != height) {
            return Candidate.broken(
                    first, MESSAGES.message("map.height", height, Math.max(0, lines.size() - HEADER_LINES)));
        }
        List<Value> rows = new ArrayList<>();
        for (Line line : lines.subList(HEADER_LINES, lines.size())) {
            char[] row = line.text().strip().toCharArray();
            if (row.length != width) {
                return Candidate.broken(line.number(), MESSAGES.message("map.width", width, row.length));
            }
            for (int column = 0; column < width; column++) {
                boolean passable = PASSABLE.indexOf(row[column]) >= 0;
                if (!passable && BLOCKED.indexOf(row[column]) < 0) {
                    return Candidate.broken(line.number(), MESSAGES.message("map.mark", row[column], column + 1));
                }
                row[column] = passable ? '.' : '#';
            }
            rows.add(new Value.Text(new String(row)));
        }
        return Candidate.byColumns(first, List.of(Name.GRID), List.of(new Value.Items(rows)));
    }
}
