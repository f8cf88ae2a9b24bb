package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What stands in a pair of brackets: the members of an object, or arguments of which the last may have names.
 *
 * @param leading what comes before the first key
 * @param named the members that have a case's names
 * @param others the values of the rest
 * @param result the member that would state the result of a case nested here
 */
record Members(List<Token> leading, Candidate named, List<Token> others, Optional<Value> result) {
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
                && Token.at(tokens, index + 1).isOneOf(":=");
    }

    static Members of(Token group, Scope scope) {
        List<Token> tokens =
                group.inner().stream().filter(token -> !token.is(Kind.BREAK)).toList();
        int[] keys = IntStream.rangeClosed(0, tokens.size())
                .filter(i -> i == tokens.size() || isKey(tokens, i))
                .toArray();
        Set<String> written =
                IntStream.of(keys).mapToObj(key -> Token.at(tokens, key).text()).collect(Collectors.toSet());
        Candidate named = Candidate.at(group.line());
        List<Token> others = new ArrayList<>();
        Optional<Value> result = Optional.empty();
        for (int i = 0; i + 1 < keys.length; i++) {
            String key = tokens.get(keys[i]).text();
            List<Token> value = tokens.subList(
                    keys[i] + 2, keys[i + 1] - (tokens.get(keys[i + 1] - 1).is(",") ? 1 : 0));
            // Beside "n", "N" is just another key.
            Optional<Name> name = Name.ofKey(key)
                    .filter(known -> key.equals(known.toString()) || !written.contains(known.toString()));
            if (name.isPresent()) {
                named = named.with(name.get(), scope.valueOf(value));
            } else {
                others.addAll(value);
                others.add(Token.NONE);
            }
            result = Name.isResult(key) ? Optional.of(scope.valueOf(value)) : result;
        }
        return new Members(tokens.subList(0, keys[0]), withMarksPlaced(named), others, result);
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
        for (Map.Entry<Name, Value> member : given.values().entrySet()) {
            drawn = member.getKey() == Name.GRID ? drawn : drawn.with(member.getKey(), member.getValue());
        }
        return drawn.has(Name.GRID) ? drawn : given;
    }
}
