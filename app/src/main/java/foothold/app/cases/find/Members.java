package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The members of a JSON, JavaScript or Python object.
 *
 * @param candidate those with a case's names
 * @param others the values of the rest
 * @param result the member that would state the result of a case nested in this object
 */
record Members(Candidate candidate, List<Token> others, Optional<Value> result) {
    static boolean isObject(Token group) {
        int first = 0;
        while (first < group.inner().size() && group.inner().get(first).is(Kind.BREAK)) {
            first++;
        }
        return group.isGroup("{")
                && isKey(group.inner(), first)
                && group.inner().stream().noneMatch(token -> token.isOneOf(";="));
    }

    private static boolean isKey(List<Token> tokens, int index) {
        Token key = Token.at(tokens, index);
        return (key.is(Kind.STRING) || key.is(Kind.WORD))
                && Token.at(tokens, index + 1).is(":");
    }

    /** A grid with S and E in it, and no coordinates beside it, is a drawing. */
    private static Candidate withMarksPlaced(Candidate given) {
        Value grid = given.values().get(Name.GRID);
        if (grid == null
                || given.has(Name.X)
                || given.has(Name.R)
                || !given.repeated().isEmpty()
                || !Shapes.isGrid(grid)) {
            return given;
        }
        Candidate drawn =
                new Drawing(given.line(), grid.items().stream().map(Value::text).toList()).candidate();
        if (!drawn.has(Name.GRID)) {
            return given;
        }
        given.values().forEach((name, value) -> {
            if (name != Name.GRID) {
                drawn.put(name, value);
            }
        });
        return drawn;
    }

    static Members of(Token group, Scope scope) {
        List<Token> tokens = new ArrayList<>(group.inner());
        tokens.removeIf(token -> token.is(Kind.BREAK));
        Candidate candidate = new Candidate(group.line());
        List<Token> others = new ArrayList<>();
        Optional<Value> result = Optional.empty();
        Set<String> keys = new HashSet<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (isKey(tokens, i)) {
                keys.add(tokens.get(i).text());
            }
        }
        for (int key = 0, next; key < tokens.size(); key = next) {
            next = key + 2;
            while (next < tokens.size() && !isKey(tokens, next)) {
                next++;
            }
            int end = next > key + 2 && tokens.get(next - 1).is(",") ? next - 1 : next;
            List<Token> value = tokens.subList(key + 2, end);
            String written = tokens.get(key).text();
            // Beside "n", "N" is just another key.
            Optional<Name> name = Name.ofKey(written)
                    .filter(known -> written.equals(known.toString()) || !keys.contains(known.toString()));
            if (name.isPresent()) {
                candidate.put(name.get(), scope.valueOf(value));
            } else {
                others.addAll(value);
                others.add(Token.NONE);
            }
            if (Name.RESULT_WORDS.contains(written)) {
                result = Optional.of(scope.valueOf(value));
            }
        }
        return new Members(withMarksPlaced(candidate), others, result);
    }
}
