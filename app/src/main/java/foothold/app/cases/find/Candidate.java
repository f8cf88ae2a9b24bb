package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Value;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Values that seem to be meant as one case, by name.
 *
 * @param repeated the names that were given more than once
 * @param fault why it is no case, if that is plain already
 */
public record Candidate(
        int line, Setting setting, Map<Name, Value> values, Set<Name> repeated, Optional<Message> fault) {
    static Candidate at(int line) {
        return new Candidate(line, Setting.OWN, new EnumMap<>(Name.class), Set.of(), Optional.empty());
    }

    /** Names {@code values} in the order of the judge's arguments. One more is the result. */
    static Candidate byPosition(int line, List<Value> written) {
        List<Value> values = Shapes.withPairsOpened(written);
        int numbers = Shapes.numbers(values);
        boolean lists = values.stream().limit(Name.PLATFORMS.size()).anyMatch(Value.Items.class::isInstance)
                || (values.size() == Name.PLATFORMS.size() && numbers == 0);
        List<Name> names = Shapes.isGrid(values.get(0)) ? Name.WALLED_MAZE : lists ? Name.PLATFORMS : Name.OPEN_MAZE;
        Candidate candidate = byNames(line, names, values.subList(0, Math.min(values.size(), names.size() + 1)));
        boolean onlyNumbers = numbers == values.size() - (Shapes.isWalk(values.get(values.size() - 1)) ? 1 : 0);
        if (onlyNumbers && numbers != Name.OPEN_MAZE.size()) {
            return candidate.broken("numbers", numbers);
        }
        return values.size() > names.size() + 1
                ? candidate.broken("values", values.size(), names.size(), names.toString())
                : candidate;
    }

    static Candidate byNames(int line, List<Name> names, List<Value> values) {
        Candidate candidate = at(line);
        for (int i = 0; i < values.size(); i++) {
            candidate = candidate.with(i < names.size() ? names.get(i) : Name.RESULT, values.get(i));
        }
        return candidate;
    }

    Candidate with(Name name, Value value) {
        Map<Name, Value> more = new EnumMap<>(values);
        Set<Name> twice = more.put(name, value) == null ? repeated : EnumSet.of(name, repeated.toArray(Name[]::new));
        return new Candidate(line, setting, more, twice, fault);
    }

    /** Returns whether {@code value} could be its stated result, and it has none yet. */
    boolean takesResult(Value value) {
        return !has(Name.RESULT) && (isPlatforms() ? value instanceof Value.Numeral : Shapes.isWalk(value));
    }

    Candidate offered(Value result) {
        return takesResult(result) ? with(Name.RESULT, result) : this;
    }

    Candidate in(Setting other) {
        return new Candidate(line, other, values, repeated, fault);
    }

    Candidate movedTo(int otherLine) {
        return new Candidate(otherLine, setting, values, repeated, fault);
    }

    Candidate broken(String key, Object... arguments) {
        return broken(MESSAGES.message(key, arguments));
    }

    Candidate broken(Message cause) {
        return new Candidate(line, setting, values, repeated, Optional.of(cause));
    }

    boolean counts() {
        return setting.counts(this);
    }

    /** Returns the names that this case needs, by those that it has. */
    public List<Name> signature() {
        List<Name> maze = has(Name.GRID) ? Name.WALLED_MAZE : Name.OPEN_MAZE;
        return count(Name.PLATFORMS) * maze.size() > count(maze) * Name.PLATFORMS.size() ? Name.PLATFORMS : maze;
    }

    public boolean isPlatforms() {
        return signature().equals(Name.PLATFORMS);
    }

    boolean isComplete() {
        return values.keySet().containsAll(signature());
    }

    boolean isMostlyWritten() {
        return 2 * arguments().stream().filter(Value::isWritten).count()
                > signature().size();
    }

    /** Returns the values without the result. */
    List<Value> arguments() {
        return new ArrayList<>(values.values()).subList(0, values.size() - (has(Name.RESULT) ? 1 : 0));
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
}
