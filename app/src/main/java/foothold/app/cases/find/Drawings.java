package foothold.app.cases.find;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows drawn boards and mazes, with the lines around them that give k and the result. */
final class Drawings implements Form {
    private static final String MARKS = ".#SEAB@";
    private static final Pattern STEPS = Pattern.compile("(?i)\\b(k|steps)\\b");
    private static final Pattern RESULT = Pattern.compile("\\s*+(\\p{L}++)\\s*[=: ]\\s*+([\\p{ASCII}&&[^;]]*+);?\\s*");

    /** How many rows with a wrong mark may come before the first sound one. */
    private static final int MOST_BAD_FIRST_ROWS = 3;

    private final boolean wantsMap;

    /** The last line of rows that turned out to be no drawing, so that they are not looked at again. */
    private int ruledOutTo;

    Drawings(boolean wantsMap) {
        this.wantsMap = wantsMap;
    }

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        int from = STEPS.matcher(lines.peek(0).code()).find() ? lines.nearestCode(1, 1) : 0;
        while (from > 1
                && isRow(row(lines.peek(from - 1)), row(lines.peek(from)).length())) {
            from--; // a row that begins with a wall looks like a comment
        }
        List<String> rows = lines.peek(from).number() > ruledOutTo ? rows(lines, from) : List.of();
        Drawing drawing = new Drawing(lines.peek(from).number(), rows);
        if (rows.isEmpty() || !drawing.isMeant()) {
            ruledOutTo = rows.isEmpty()
                    ? ruledOutTo
                    : lines.peek(from + rows.size() - 1).number();
            return false;
        }
        Candidate drawn = drawing.candidate();
        Optional<Candidate> withK = from > 0 && !drawing.isBoard() ? withSteps(drawn, lines.peek(0)) : Optional.empty();
        if (from > 0 && withK.isEmpty()) {
            return false;
        }
        boolean inProse = isSentence(lines.peek(lines.nearestCode(-1, -1)));
        lines.take(from + rows.size());
        if (withK.isEmpty() && !drawing.isBoard()) {
            withK = takeNext(lines, line -> withSteps(drawn, line));
        }
        Candidate given = withK.orElse(drawn);
        Candidate candidate = takeNext(lines, line -> withResult(given, line)).orElse(given);
        // The statement illustrates its prose with mazes that have no k, and people rule off with dots.
        boolean onlyCells = candidate.values().keySet().equals(Set.of(Name.GRID));
        boolean illustrates = !candidate.isComplete()
                && !wantsMap
                && (onlyCells || inProse || isSentence(lines.peek(lines.nearestCode(0, 1))));
        found.accept(illustrates ? candidate.in(Setting.INCIDENTAL) : candidate);
        return true;
    }

    private static Optional<Candidate> takeNext(Lines lines, Function<Line, Optional<Candidate>> read) {
        int next = lines.nearestCode(0, 1);
        Optional<Candidate> candidate = read.apply(lines.peek(next));
        candidate.ifPresent(taken -> lines.take(next + 1));
        return candidate;
    }

    /** Returns the rows that begin at {@code from}, if one of the first has only marks. */
    private static List<String> rows(Lines lines, int from) {
        int sound = from;
        for (String row = row(lines.peek(sound)); marks(row) < row.length(); row = row(lines.peek(++sound))) {
            if (sound == from + MOST_BAD_FIRST_ROWS || !isRow(row, row.split(" ", 2)[0].length())) {
                return List.of();
            }
        }
        int width = row(lines.peek(sound)).length();
        List<String> rows = new ArrayList<>();
        for (int i = from; width > 0 && isRow(row(lines.peek(i)), width); i++) {
            rows.add(row(lines.peek(i)));
        }
        return rows.size() > sound - from ? rows : List.of();
    }

    /** Returns a line without its indent, and without the spaces or commas if it has one between every two cells. */
    private static String row(Line line) {
        int remark = line.text().indexOf(" //");
        String text = line.inBlock() || line.isFence()
                ? ""
                : (remark < 0 ? line.text() : line.text().substring(0, remark)).strip();
        boolean spaced = text.length() > 2;
        for (int i = 1; spaced && i < text.length(); i += 2) {
            spaced = " \t,;".indexOf(text.charAt(i)) >= 0;
        }
        StringBuilder cells = new StringBuilder();
        for (int i = 0; spaced && i < text.length(); i += 2) {
            cells.append(text.charAt(i));
        }
        return spaced ? cells.toString() : text;
    }

    /** A row with a wrong mark or a remark is still a row, or the rest would be read as a smaller drawing. */
    private static boolean isRow(String row, int width) {
        String word = row.substring(0, row.indexOf(' ') < 0 ? row.length() : row.indexOf(' '));
        int marks = marks(word);
        if (word.length() < row.length()) {
            return marks == word.length() && (marks(row) > row.length() / 2 || (marks == width && word.contains(".")));
        }
        boolean wrongMarks = !row.isEmpty()
                && row.chars().allMatch(c -> (c < 'a' || c == 'x' || c == 'o') && "-=_:[]()".indexOf(c) < 0);
        return 2 * marks > row.length()
                || (row.length() == width && (wrongMarks || row.contains(".") || row.contains("#")));
    }

    private static int marks(String row) {
        return (int) row.chars().filter(mark -> MARKS.indexOf(mark) >= 0).count();
    }

    /** Adds what {@code line} gives, if that is k: alone, or with a remark or more of the maze's values. */
    private static Optional<Candidate> withSteps(Candidate maze, Line line) {
        Line renamed = Line.of(line.number(), STEPS.matcher(line.code()).replaceAll("k"));
        List<Candidate> named = isSentence(line) ? List.of() : new FreeText().read(List.of(renamed));
        if (named.size() != 1
                || !named.get(0).has(Name.K)
                || named.get(0).isComplete()
                || !named.get(0).repeated().isEmpty()) {
            return Optional.empty();
        }
        Candidate both = maze;
        for (Map.Entry<Name, Value> given : named.get(0).values().entrySet()) {
            Value drawn = maze.values().get(given.getKey());
            both = drawn != null && drawn.text().equals(given.getValue().text())
                    ? both
                    : both.with(given.getKey(), given.getValue());
        }
        return Optional.of(both);
    }

    private static Optional<Candidate> withResult(Candidate drawn, Line line) {
        Matcher stated = RESULT.matcher(line.code());
        return stated.matches() && Name.isResult(stated.group(1))
                ? Optional.of(drawn.with(Name.RESULT, Scope.quoted(line.number(), Cells.unwrapped(stated.group(2)))))
                : Optional.empty();
    }

    private static boolean isSentence(Line line) {
        String text = line.code().strip();
        return text.contains(" ") && (text.endsWith(".") || text.endsWith("다") || text.matches(".{30,}:"));
    }
}
