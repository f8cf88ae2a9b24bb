package foothold.app.cases;

import static foothold.app.cases.CaseReader.MESSAGES;

import foothold.app.cases.find.Candidate;
import foothold.app.cases.find.Name;
import foothold.app.cases.syntax.Value;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.platforms.Position;
import java.math.BigInteger;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a case of named values, or says why they are not one. */
final class Binder {
    /** What people and programs write where no result is known. */
    private static final Set<String> NO_RESULT = Set.of("", "-", "?", "null", "none", "n/a", "#n/a", "na", "nan");

    private final Map<Name, Value> values = new EnumMap<>(Name.class);

    private Binder() {}

    static Entry bind(Candidate candidate, MazeOverrides overrides, Optional<Message> place) {
        if (candidate.fault().isPresent()) {
            return new Entry.Invalid(candidate.fault().get(), place);
        }
        try {
            Binder binder = new Binder();
            boolean platforms = binder.gather(candidate, overrides);
            Case value = platforms ? new Case.OfPlatforms(binder.position()) : new Case.OfMaze(binder.maze());
            return new Entry.Valid(value, binder.result(platforms), place);
        } catch (InvalidCaseException refusal) {
            return new Entry.Invalid(UserError.of(refusal), place);
        } catch (UserError error) {
            return new Entry.Invalid(error, place);
        }
    }

    /** Checks that each name is there once, and returns whether the case is a board. */
    private boolean gather(Candidate candidate, MazeOverrides overrides) {
        List<Name> signature = candidate.signature();
        boolean platforms = candidate.isPlatforms();
        if (candidate.values().keySet().containsAll(Name.PLATFORMS) && !platforms) {
            throw MESSAGES.error("both");
        }
        if (platforms && !overrides.values().isEmpty()) {
            throw MESSAGES.error("option.board");
        }
        values.putAll(candidate.values());
        overrides.values().forEach((name, value) -> {
            Value stated = values.put(name, value);
            if (stated != null && !stated.text().equals(value.text())) {
                values.remove(Name.RESULT); // it is the result of another maze
            }
        });
        List<Name> missing =
                signature.stream().filter(name -> !values.containsKey(name)).toList();
        if (!candidate.repeated().isEmpty()) {
            Message twice = names("twice", candidate.repeated());
            throw missing.isEmpty()
                    ? MESSAGES.error("names", twice)
                    : MESSAGES.error("names.both", twice, names("missing", missing));
        }
        if (!missing.isEmpty()) {
            throw MESSAGES.error(
                    values.containsKey(Name.GRID) && !platforms ? "names.grid" : "names", names("missing", missing));
        }
        return platforms;
    }

    private static Message names(String key, Collection<Name> names) {
        return MESSAGES.message(
                key, names.stream().map(Name::toString).collect(Collectors.joining(", ")), names.size());
    }

    private Position position() {
        Value written = unchanged("board", get(Name.BOARD));
        written.items().forEach(row -> unchanged("board", row));
        if (!(written instanceof Value.Items) || !written.items().stream().allMatch(Value.Items.class::isInstance)) {
            throw written instanceof Value.Unknown
                    ? MESSAGES.error("not.known", "board", written.quote())
                    : MESSAGES.error("not.board", written.quote());
        }
        int[][] board = new int[written.items().size()][];
        for (int row = 0; row < board.length; row++) {
            // A few letters of Python repeat one row a thousand times.
            boolean repeats =
                    row > 0 && written.items().get(row).equals(written.items().get(row - 1));
            board[row] = repeats
                    ? board[row - 1]
                    : integers("board[" + row + "]", written.items().get(row));
        }
        return Position.of(board, integers("aloc", get(Name.ALOC)), integers("bloc", get(Name.BLOC)));
    }

    private Maze maze() {
        if (!values.containsKey(Name.GRID)) {
            return Maze.open(
                    side(Name.N), side(Name.M), side(Name.X), side(Name.Y), side(Name.R), side(Name.C), steps());
        }
        Value grid = unchanged("grid", get(Name.GRID));
        if (!(grid instanceof Value.Items) || !grid.items().stream().allMatch(Value.Text.class::isInstance)) {
            throw MESSAGES.error("not.grid", grid.quote());
        }
        List<String> rows = grid.items().stream().map(Value::text).toList();
        Maze maze = Maze.withWalls(rows, side(Name.X), side(Name.Y), side(Name.R), side(Name.C), steps());
        if ((values.containsKey(Name.N) && side(Name.N) != maze.rows())
                || (values.containsKey(Name.M) && side(Name.M) != maze.columns())) {
            throw MESSAGES.error("grid.size", maze.rows(), maze.columns());
        }
        return maze;
    }

    private Optional<String> result(boolean platforms) {
        Value result = values.get(Name.RESULT);
        if (result == null || NO_RESULT.contains(result.text().toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        if (result instanceof Value.Items || (result instanceof Value.Numeral && !platforms)) {
            throw MESSAGES.error(platforms ? "result.board" : "result.maze", result.quote());
        }
        return Optional.of(
                result instanceof Value.Numeral ? Long.toString(whole("result", result, Long.SIZE)) : result.text());
    }

    private Value get(Name name) {
        return Objects.requireNonNull(values.get(name));
    }

    private int side(Name name) {
        return (int) whole(name.toString(), get(name), Integer.SIZE);
    }

    private long steps() {
        return whole("k", get(Name.K), Long.SIZE);
    }

    private static int[] integers(String name, Value list) {
        if (!(unchanged(name, list) instanceof Value.Items)) {
            throw MESSAGES.error(list instanceof Value.Unknown ? "not.known" : "not.pair", name, list.quote());
        }
        int[] integers = new int[list.items().size()];
        for (int i = 0; i < integers.length; i++) {
            integers[i] = (int) whole(name + "[" + i + "]", list.items().get(i), Integer.SIZE);
        }
        return integers;
    }

    private static Value unchanged(String name, Value value) {
        if (value instanceof Value.Changed changed) {
            throw MESSAGES.error("changed", name, changed.quote(), changed.line());
        }
        return value;
    }

    private static long whole(String name, Value value, int bits) {
        BigInteger whole = unchanged(name, value) instanceof Value.Numeral number
                ? number.whole().orElse(null)
                : null;
        if (whole == null) {
            throw MESSAGES.error(value.text().isEmpty() ? "not.there" : "not.whole", name, value.quote());
        }
        if (value.text().endsWith(".000") && value.text().matches("[1-9]\\d{0,2}\\.000")) {
            throw MESSAGES.error("ambiguous", name, value.text(), whole.toString());
        }
        if (((Value.Numeral) value).inCode()
                && value.text().startsWith("0")
                && value.text().matches("0+[1-7][0-7]+[lL]*")) {
            throw MESSAGES.error("octal", name, value.quote());
        }
        if (whole.bitLength() >= bits) {
            throw MESSAGES.error(name.equals("k") ? "overflow.steps" : "overflow", name, value.quote());
        }
        return whole.longValue();
    }
}
