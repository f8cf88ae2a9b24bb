package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds drawn boards and mazes, with the lines around them that give k and the result, and Moving AI maps. */
final class Drawings {
    private static final String MARKS = ".#SEAB@";
    private static final Pattern SETTING =
            Pattern.compile("(?i)\\s*(?:int |let |const )?([\\p{L}]+)\\s*[=: ]\\s*([\\p{ASCII}&&[^;]]*+);?\\s*");

    private final List<Line> lines;
    private final boolean wantsMap;

    private Drawings(List<Line> lines, boolean wantsMap) {
        this.lines = lines;
        this.wantsMap = wantsMap;
    }

    static List<Candidate> take(List<Line> lines, boolean wantsMap) {
        if (MovingAiMap.begins(lines)) {
            Candidate map = MovingAiMap.read(lines);
            lines.clear();
            return List.of(map);
        }
        Drawings drawings = new Drawings(lines, wantsMap);
        List<Candidate> found = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String row = drawings.row(index);
            if (!row.isEmpty() && marks(row) == row.length()) {
                index = drawings.read(index, found) - 1;
            }
        }
        return found;
    }

    /** Reads the drawing that has a row at {@code index}, and returns the index after it. */
    private int read(int index, List<Candidate> found) {
        int width = row(index).length();
        int from = index;
        int to = index + 1;
        while (isRow(from - 1, width)) {
            from--;
        }
        while (isRow(to, width)) {
            to++;
        }
        List<String> rows = new ArrayList<>();
        for (int i = from; i < to; i++) {
            rows.add(row(i));
        }
        Drawing drawing = new Drawing(lines.get(from).number(), rows);
        if (!drawing.isMeant()) {
            return to;
        }
        Candidate candidate = drawing.candidate();
        lines.subList(from, to).replaceAll(Line::blank);
        if (!drawing.isBoard() && !takeSteps(from - 1, -1, candidate)) {
            takeSteps(to, 1, candidate);
        }
        takeSetting(to, 1, Name.RESULT, candidate);
        // The statement illustrates its prose with mazes that have no k, and people rule off with dots.
        boolean onlyCells = candidate.values().keySet().equals(Set.of(Name.GRID));
        boolean inProse = isSentence(nearestText(from - 1, -1)) || isSentence(nearestText(to, 1));
        boolean illustrates = !candidate.isComplete() && !wantsMap && (onlyCells || inProse);
        found.add(candidate.doubtful(illustrates));
        return to;
    }

    /** Returns a line without its indent, and without the spaces or commas if it has one between every two cells. */
    private String row(int index) {
        if (index < 0 || index >= lines.size() || lines.get(index).inBlock()) {
            return "";
        }
        String text = lines.get(index).text().strip();
        int remark = text.indexOf(" //");
        text = remark < 0 ? text : text.substring(0, remark).strip();
        boolean spaced = text.length() > 2;
        for (int i = 1; spaced && i < text.length(); i += 2) {
            spaced = " \t,;".indexOf(text.charAt(i)) >= 0;
        }
        return spaced ? text.replaceAll("[ \t,;]", "") : text;
    }

    /** A row with a wrong mark or a remark is still a row, or the rest would be read as a smaller drawing. */
    private boolean isRow(int index, int width) {
        String row = row(index);
        String word = row.substring(0, row.indexOf(' ') < 0 ? row.length() : row.indexOf(' '));
        int marks = marks(word);
        if (word.length() < row.length()) {
            return marks == word.length() && (marks(row) > row.length() / 2 || (marks == width && word.contains(".")));
        }
        boolean wrongMarks = row.length() == width && row.chars().allMatch(c -> c < 'a' || c == 'x' || c == 'o');
        return 2 * marks > row.length()
                || (row.length() == width && (row.contains(".") || row.contains("#")))
                || (wrongMarks && row.matches("[^-=_:\\[\\]{}()]+"));
    }

    private static int marks(String row) {
        int marks = 0;
        for (int i = 0; i < row.length(); i++) {
            marks += MARKS.indexOf(row.charAt(i)) >= 0 ? 1 : 0;
        }
        return marks;
    }

    /** Takes the nearest line if it gives k, alone or with a remark or more of the maze's values. */
    private boolean takeSteps(int from, int step, Candidate maze) {
        int index = nearestText(from, step);
        List<Candidate> named =
                index < 0 || isSentence(index) ? List.of() : Statements.find(lines.subList(index, index + 1));
        if (named.size() != 1 || !named.get(0).has(Name.K)) {
            return takeSetting(from, step, Name.K, maze);
        }
        Candidate given = named.get(0);
        if (given.isComplete() || !given.repeated().isEmpty()) {
            return false;
        }
        given.values().forEach((name, value) -> {
            Value drawn = maze.values().get(name);
            if (drawn == null || !drawn.text().equals(value.text())) {
                maze.put(name, value);
            }
        });
        lines.set(index, lines.get(index).blank());
        return true;
    }

    private boolean takeSetting(int from, int step, Name name, Candidate candidate) {
        int index = nearestText(from, step);
        Matcher setting = SETTING.matcher(index < 0 ? "" : lines.get(index).code());
        boolean matches = setting.matches()
                && Name.ofWord(setting.group(1).replaceFirst("(?i)^steps$", "k"))
                        .equals(Optional.of(name));
        if (matches) {
            Value value = Scope.quoted(lines.get(index).number(), Tables.unquoted(setting.group(2)));
            candidate.put(name, value);
            lines.set(index, lines.get(index).blank());
        }
        return matches;
    }

    private boolean isSentence(int index) {
        String text = index < 0 ? "" : lines.get(index).code().strip();
        return text.contains(" ")
                && (text.endsWith(".") || text.endsWith("다") || (text.endsWith(":") && text.length() > 30));
    }

    /** Returns the index of the nearest line with code, or -1 if there is none within a few lines. */
    private int nearestText(int from, int step) {
        for (int i = from; i >= 0 && i < lines.size() && Math.abs(i - from) < 6; i += step) {
            if (!lines.get(i).code().isBlank()) {
                return i;
            }
        }
        return -1;
    }
}
