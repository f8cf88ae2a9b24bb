package foothold.app.cases.find;

import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Names values by their positions. The order is the judge's, unless titles came first: a list of them, or one a line as
 * some browsers copy a table.
 */
final class Positions {
    private final List<Name> titles = new ArrayList<>();
    private boolean used;

    boolean takeTitle(Token word) {
        Optional<Name> name = Name.ofKey(word.text());
        if (name.isPresent() && (used || titles.contains(name.get()))) {
            titles.clear();
            used = false;
        }
        name.ifPresent(titles::add);
        return name.isPresent();
    }

    /** Takes a list of strings, or one string of names between commas at the head of a list, as pytest has them. */
    boolean takeTitles(List<Value> values) {
        if (!values.isEmpty()
                && values.get(0) instanceof Value.Text first
                && first.text().contains(",")) {
            takeWords(List.of(first.text().split(" *, *")));
        }
        return values.stream().allMatch(Value.Text.class::isInstance)
                && takeWords(values.stream().map(Value::text).toList());
    }

    boolean takeWords(List<String> words) {
        if (words.size() < Name.PLATFORMS.size()) {
            return false;
        }
        List<Name> names =
                words.stream().flatMap(word -> Name.ofWord(word).stream()).toList();
        boolean areTitles = names.size() == words.size()
                && (names.containsAll(Name.PLATFORMS) || names.size() >= Name.WALLED_MAZE.size());
        if (areTitles) {
            titles.clear();
            titles.addAll(Collections.indexOfSubList(names, Name.OPEN_MAZE) == 0 ? List.of() : names);
        }
        return areTitles;
    }

    Candidate bind(int line, List<Value> values) {
        used = true;
        int arguments = titles.size() - (titles.contains(Name.RESULT) ? 1 : 0);
        return arguments >= Name.PLATFORMS.size() && (values.size() == arguments || values.size() == arguments + 1)
                ? Candidate.byColumns(line, titles, values)
                : Candidate.byPosition(line, values);
    }

    /** Tells a test's seven numbers from a program's own, such as powers of two or a helper's first arguments. */
    static boolean isPlausible(List<Value> values) {
        if (!(values.get(0) instanceof Value.Numeral)) {
            return true;
        }
        long[] numbers = values.stream()
                .limit(6)
                .mapToLong(value -> value instanceof Value.Numeral number
                        ? number.whole().map(Number::longValue).orElse(0L)
                        : 0)
                .toArray();
        boolean near = Math.max(numbers[2], numbers[4]) <= numbers[0] + 1
                && Math.max(numbers[3], numbers[5]) <= numbers[1] + 1;
        return Math.min(numbers[0], numbers[1]) >= 1 && near;
    }
}
