package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Value;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Values that seem to be meant as one case, by name. A doubtful candidate may well be something else, such as a
 * solution's own variables, and counts only where the input has nothing better.
 */
public final class Candidate {
    private final int line;
    private final Map<Name, Value> values = new EnumMap<>(Name.class);
    private final Set<Name> repeated = EnumSet.noneOf(Name.class);
    private @Nullable Message fault;
    private boolean doubtful;

    Candidate(int line) {
        this.line = line;
    }

    static Candidate broken(int line, Message fault) {
        Candidate candidate = new Candidate(line);
        candidate.fault = fault;
        return candidate;
    }

    /** Names {@code values} in the order of the judge's arguments. One more is the result. */
    static Candidate byPosition(int line, List<Value> written) {
        List<Value> values = Shapes.withPairsOpened(written);
        boolean lists = values.stream().limit(Name.PLATFORMS.size()).anyMatch(Value.Items.class::isInstance)
                || (values.size() == Name.PLATFORMS.size() && Shapes.numbers(values) == 0);
        List<Name> names = Shapes.isGrid(values.get(0)) ? Name.WALLED_MAZE : lists ? Name.PLATFORMS : Name.OPEN_MAZE;
        int numbers = Shapes.numbers(values);
        boolean onlyNumbers = numbers == values.size()
                || (numbers == values.size() - 1 && Shapes.isWalk(values.get(values.size() - 1)));
        if (onlyNumbers && numbers != Name.OPEN_MAZE.size()) {
            return broken(line, MESSAGES.message("numbers", numbers));
        }
        if (values.size() > names.size() + 1) {
            return broken(line, MESSAGES.message("values", values.size(), names.size(), names.toString()));
        }
        return byColumns(line, names, values);
    }

    static Candidate byColumns(int line, List<Name> columns, List<Value> values) {
        Candidate candidate = new Candidate(line);
        for (int i = 0; i < values.size(); i++) {
            candidate.put(i < columns.size() ? columns.get(i) : Name.RESULT, values.get(i));
        }
        return candidate;
    }

    public int line() {
        return line;
    }

    public Map<Name, Value> values() {
        return Collections.unmodifiableMap(values);
    }

    /** Returns the names that were given more than once. */
    public Set<Name> repeated() {
        return Collections.unmodifiableSet(repeated);
    }

    /** Returns why the values could not be named, if so. */
    public Optional<Message> fault() {
        return Optional.ofNullable(fault);
    }

    /** Returns the names that this case needs, by those that it has. */
    public List<Name> signature() {
        List<Name> maze = has(Name.GRID) ? Name.WALLED_MAZE : Name.OPEN_MAZE;
        boolean platforms = count(Name.PLATFORMS) * maze.size() > count(maze) * Name.PLATFORMS.size();
        return platforms ? Name.PLATFORMS : maze;
    }

    /** Returns whether it has all the values of both problems. */
    public boolean isBoth() {
        return isComplete() && !isPlatforms() && count(Name.PLATFORMS) == Name.PLATFORMS.size();
    }

    boolean isPlatforms() {
        return signature().equals(Name.PLATFORMS);
    }

    boolean isComplete() {
        return values.keySet().containsAll(signature());
    }

    /** Returns whether over half of the values that it needs are there, and are known. */
    boolean isMostlyKnown() {
        return 2 * known() > signature().size();
    }

    /** Tells a program's test, which lacks one value at most, from its own variables and their starting values. */
    boolean isTest() {
        return known() >= signature().size() - 1
                && !arguments().stream().allMatch(value -> value.text().matches("0|-1|\\[(0, 0|-1, -1)?]"));
    }

    private int known() {
        int known = 0;
        for (Value value : arguments()) {
            known += value instanceof Value.Unknown ? 0 : 1;
        }
        return known;
    }

    /** Returns the values without the result. */
    List<Value> arguments() {
        List<Value> arguments = new ArrayList<>(values.values());
        return arguments.subList(0, arguments.size() - (has(Name.RESULT) ? 1 : 0));
    }

    private int count(List<Name> names) {
        int count = 0;
        for (Name name : names) {
            count += has(name) ? 1 : 0;
        }
        return count;
    }

    boolean has(Name name) {
        return values.containsKey(name);
    }

    void put(Name name, Value value) {
        if (values.put(name, value) != null) {
            repeated.add(name);
        }
    }

    /** Takes {@code value} as the stated result if there is none yet and it could be one, and says whether it did. */
    boolean offerResult(Value value) {
        boolean fits = isPlatforms() ? value instanceof Value.Numeral : Shapes.isWalk(value);
        return fits && values.putIfAbsent(Name.RESULT, value) == null;
    }

    boolean isDoubtful() {
        return doubtful;
    }

    Candidate doubtful(boolean isDoubtful) {
        doubtful = isDoubtful;
        return this;
    }
}
