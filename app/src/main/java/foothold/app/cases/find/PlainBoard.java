package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Knows a board in the plain form: its size, its rows and the two positions, each on a line. A maze may be numbers over
 * several lines too, so lines that are no proper board are taken for a broken one only if they hold no maze.
 */
final class PlainBoard implements Form {
    private static final Pattern SIZE = Pattern.compile("\\s*+[1-9]\\d{0,3}\\s++[1-9]\\d{0,3}\\s*+");
    private static final Pattern NUMBERS = Pattern.compile("\\s*+(?:-?\\d{1,9}+(?:\\s++|$))++");

    /** The lines beside the rows: the size, aloc and bloc. */
    private static final int OTHER_LINES = 3;

    private int lastLine = -1;

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        Line first = lines.peek(0);
        if (!SIZE.matcher(first.code()).matches()) {
            return false;
        }
        int rows = numbers(first).get(0);
        int columns = numbers(first).get(1);
        if (!isRow(numbers(lines.peek(1)), columns)) {
            return false;
        }
        List<List<Integer>> block = new ArrayList<>();
        while (block.size() < rows + OTHER_LINES
                && !numbers(lines.peek(block.size())).isEmpty()) {
            block.add(numbers(lines.peek(block.size())));
        }
        boolean whole = block.size() == rows + OTHER_LINES;
        boolean proper = whole
                && block.subList(1, rows + 1).stream().allMatch(row -> isRow(row, columns))
                && block.stream().skip(rows + 1L).allMatch(cell -> isCell(cell, rows, columns));
        if (!proper && !standsAlone(lines, block)) {
            return false;
        }
        lastLine = lines.take(block.size()).get(block.size() - 1).number();
        Candidate candidate = Candidate.at(first.number());
        if (!whole) {
            candidate = candidate.broken("plain.lines", rows, rows + OTHER_LINES, block.size());
        } else {
            List<Value> lists =
                    block.stream().map(line -> list(line, first.number())).toList();
            candidate = Candidate.byNames(
                    first.number(),
                    Name.PLATFORMS,
                    List.of(new Value.Items(lists.subList(1, rows + 1)), lists.get(rows + 1), lists.get(rows + 2)));
        }
        // A lone number is its answer, unless more numbers make it the start of a maze.
        if (proper && numbers(lines.peek(0)).size() == 1 && endsOrIsBoard(lines)) {
            Line answer = lines.take(1).get(0);
            lastLine = answer.number();
            candidate =
                    candidate.with(Name.RESULT, Value.Numeral.of(numbers(answer).get(0), lastLine));
        }
        found.accept(candidate);
        return true;
    }

    private static boolean endsOrIsBoard(Lines lines) {
        List<Integer> next = numbers(lines.peek(1));
        return next.isEmpty() || (next.size() == 2 && isRow(numbers(lines.peek(2)), next.get(1)));
    }

    /** Returns whether no maze's numbers come before the block, lie within it, or begin in it and go on below. */
    private boolean standsAlone(Lines lines, List<List<Integer>> block) {
        Line above = lines.peek(lines.nearestCode(-1, -1));
        if (above.number() != lastLine && above.code().matches(".*\\d\\W*")) {
            return false;
        }
        List<List<Integer>> near = new ArrayList<>(block);
        for (int offset = block.size(); near.size() < block.size() + Name.OPEN_MAZE.size(); offset++) {
            offset = lines.nearestCode(offset, 1);
            near.add(Pattern.compile("\\d+")
                    .matcher(lines.peek(offset).code())
                    .results()
                    .map(any -> 1)
                    .toList());
        }
        for (int from = 0; from < block.size(); from++) {
            List<Integer> run = new ArrayList<>();
            for (int to = from; to < near.size() && run.size() < Name.OPEN_MAZE.size(); to++) {
                run.addAll(near.get(to));
            }
            if (run.size() == Name.OPEN_MAZE.size() && couldBeMaze(run)) {
                return false;
            }
        }
        return true;
    }

    /** Only k may be 0. */
    private static boolean couldBeMaze(List<Integer> seven) {
        return seven.stream().limit(seven.size() - 1L).allMatch(number -> number > 0);
    }

    private static boolean isRow(List<Integer> line, int columns) {
        return line.size() == columns && line.stream().allMatch(cell -> cell == 0 || cell == 1);
    }

    private static boolean isCell(List<Integer> line, int rows, int columns) {
        return line.size() == 2 && line.get(0) >= 0 && line.get(0) < rows && line.get(1) >= 0 && line.get(1) < columns;
    }

    /** Returns none if the line has anything else. */
    private static List<Integer> numbers(Line line) {
        return NUMBERS.matcher(line.code()).matches()
                ? Stream.of(line.code().strip().split("\\s+"))
                        .map(Integer::valueOf)
                        .toList()
                : List.of();
    }

    private static Value list(List<Integer> numbers, int line) {
        return new Value.Items(numbers.stream()
                .<Value>map(number -> Value.Numeral.of(number, line))
                .toList());
    }
}
