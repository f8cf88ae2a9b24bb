package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Knows a map of the Moving AI benchmarks. Its S is swamp and its G is ground: neither is a start or a goal. */
final class MovingAiMap implements Form {
    private static final int HEADER_LINES = 4;
    private static final String PASSABLE = ".GS";
    private static final String BLOCKED = "@OTW";

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        String text = lines.peek(0).code().strip();
        if (!text.regionMatches(true, 0, "type", 0, 4) || !text.matches("(?i)type\\s+octile")) {
            return false;
        }
        List<Line> rest = new ArrayList<>();
        while (lines.peek(0).exists()) {
            rest.addAll(lines.take(1));
        }
        found.accept(map(rest.stream().filter(line -> !line.text().isBlank()).toList()));
        return true;
    }

    private static Candidate map(List<Line> lines) {
        int first = lines.get(0).number();
        String header =
                lines.stream().skip(1).limit(HEADER_LINES - 1).map(Line::text).collect(Collectors.joining(" "));
        Matcher size = Pattern.compile("(?i)height\\s+(\\d{1,9})\\s+width\\s+(\\d{1,9})\\s+map")
                .matcher(header.strip());
        if (!size.matches()) {
            return Candidate.at(first).broken("map.header");
        }
        int height = Integer.parseInt(size.group(1));
        int width = Integer.parseInt(size.group(2));
        if (lines.size() - HEADER_LINES != height) {
            return Candidate.at(first).broken("map.height", height, Math.max(0, lines.size() - HEADER_LINES));
        }
        List<Value> rows = new ArrayList<>();
        for (Line line : lines.subList(HEADER_LINES, lines.size())) {
            char[] row = line.text().strip().toCharArray();
            if (row.length != width) {
                return Candidate.at(line.number()).broken("map.width", width, row.length);
            }
            for (int column = 0; column < width; column++) {
                boolean passable = PASSABLE.indexOf(row[column]) >= 0;
                if (!passable && BLOCKED.indexOf(row[column]) < 0) {
                    return Candidate.at(line.number()).broken("map.mark", row[column], column + 1);
                }
                row[column] = passable ? '.' : '#';
            }
            rows.add(new Value.Text(new String(row)));
        }
        return Candidate.at(first).with(Name.GRID, new Value.Items(rows));
    }
}
