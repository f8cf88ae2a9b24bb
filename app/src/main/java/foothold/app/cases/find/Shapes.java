package foothold.app.cases.find;

import foothold.app.cases.syntax.Value;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells what unnamed values look like. */
final class Shapes {
    private static final int MAZE_NUMBERS = Name.OPEN_MAZE.size();
    private static final Pattern WALK = Pattern.compile("[dlru]+|impossible");

    private Shapes() {}

    /** Returns whether {@code values} are as many as a case's, and of its kinds. A result may follow. */
    static boolean isCase(List<Value> values) {
        if (startsWithGrid(values)) {
            return values.size() >= (isGrid(values.get(0)) ? Name.WALLED_MAZE : Name.PLATFORMS).size();
        }
        int size = values.size() - (!values.isEmpty() && isWalk(values.get(values.size() - 1)) ? 1 : 0);
        return size == MAZE_NUMBERS && numbers(values) == size && !isBoardRow(values);
    }

    /** Returns whether {@code values} begin like a case's, so that they are a mistake if they are not one. */
    static boolean isNearlyCase(List<Value> values) {
        return startsWithGrid(values) || (numbers(values) >= MAZE_NUMBERS - 2 && !isBoardRow(values));
    }

    private static boolean startsWithGrid(List<Value> values) {
        return values.size() > 1
                && (isGrid(values.get(0))
                        ? values.get(1) instanceof Value.Numeral
                        : isBoard(values.get(0)) && isNumbers(values.get(1)));
    }

    /** Returns whether {@code value} is rows of numbers, and not a list of mazes. */
    static boolean isBoard(Value value) {
        return !value.items().isEmpty()
                && isNumbers(value.items().get(0))
                && value.items().stream().noneMatch(row -> isCase(row.items()) && !isMostlyBits(row.items()));
    }

    static boolean isGrid(Value value) {
        return !value.items().isEmpty()
                && value.items().get(0) instanceof Value.Text row
                && (row.text().contains(".") || row.text().contains("#"));
    }

    static boolean isWalk(Value value) {
        return (value instanceof Value.Text || value instanceof Value.Unknown)
                && WALK.matcher(value.text()).matches();
    }

    static boolean isNumbers(Value value) {
        return !value.items().isEmpty() && value.items().get(0) instanceof Value.Numeral;
    }

    static int numbers(List<Value> values) {
        return (int) values.stream().filter(Value.Numeral.class::isInstance).count();
    }

    /** No maze rises throughout, since x is at most n. Line numbers do, and so do the numbers of failed tests. */
    static boolean isRising(List<Value> values) {
        return IntStream.range(0, values.size())
                .allMatch(i -> number(values, i) > (i == 0 ? -1 : number(values, i - 1)));
    }

    /** Tells a test's seven numbers from a program's own, such as powers of two. A test may be off the grid by one. */
    static boolean isPlausible(List<Value> values) {
        return startsWithGrid(values)
                || (Math.min(number(values, 0), number(values, 1)) >= 1
                        && Math.max(number(values, 2), number(values, 4)) <= number(values, 0) + 1
                        && Math.max(number(values, 3), number(values, 5)) <= number(values, 1) + 1);
    }

    static boolean isStartingValue(Value value) {
        return value.text().matches("0|-1|\\[(0, 0|-1, -1)?]");
    }

    private static long number(List<Value> values, int index) {
        return values.get(index) instanceof Value.Numeral number
                ? number.whole().map(Number::longValue).orElse(-1L)
                : -1;
    }

    /** A row of a board, or a solution's table of directions. */
    private static boolean isBoardRow(List<Value> values) {
        return values.stream().allMatch(Shapes::isBit);
    }

    private static boolean isMostlyBits(List<Value> values) {
        return values.stream().filter(Shapes::isBit).count() >= values.size() - 1;
    }

    private static boolean isBit(Value value) {
        return value.text().equals("0")
                || value.text().equals("1")
                || value.text().equals("-1");
    }

    /** Returns {@code 3, 4, (2, 3), (3, 1), 5} as seven numbers, and other values as they are. */
    static List<Value> withPairsOpened(List<Value> values) {
        List<Value> opened = values.stream()
                .flatMap(value -> (value.items().size() == 2 ? value.items() : List.of(value)).stream())
                .toList();
        return numbers(opened) == MAZE_NUMBERS && !isBoard(values.get(0)) && isCase(opened) ? opened : values;
    }
}
