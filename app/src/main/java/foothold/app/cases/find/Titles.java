package foothold.app.cases.find;

import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Names values by their positions. The order is the judge's, unless titles came first that are no table's header: a list
 * of them, or one a line as some browsers copy a table.
 */
final class Titles {
    private final List<Name> titles = new ArrayList<>();
    private boolean used;

    boolean takeOne(Token word) {
        Optional<Name> name = Name.ofKey(word.text());
        if (name.isPresent() && (used || titles.contains(name.get()))) {
            titles.clear();
            used = false;
        }
        name.ifPresent(titles::add);
        return name.isPresent();
    }

    /** Takes a list of strings, or one string of names between commas at the head of a list, as pytest has them. */
    boolean takeStrings(List<Value> values) {
        if (!values.isEmpty()
                && values.get(0) instanceof Value.Text first
                && first.text().contains(",")) {
            takeAll(Stream.of(first.text().split(",")).map(String::strip).toList());
        }
        return values.stream().allMatch(Value.Text.class::isInstance)
                && takeAll(values.stream().map(Value::text).toList());
    }

    boolean takeAll(List<String> words) {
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
                ? Candidate.byNames(line, titles, values)
                : Candidate.byPosition(line, values);
    }
}
