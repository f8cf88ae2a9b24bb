package foothold.app.cases.syntax;

import foothold.app.cases.syntax.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables known at some place, and the value there of a literal, a variable or an element. No code is run. */
public final class Scope {
    /** One more than a board can have in a row, so that the refusal names that limit. */
    private static final int LONGEST_REPEAT = 1025;

    private final @Nullable Scope outer;
    private final boolean inCode;
    private final Map<String, Value> variables = new HashMap<>();

    /** For each name, the others that may hold the same list or a part of it. */
    private final Map<String, Set<String>> aliases = new HashMap<>();

    /** For each function, the names that a call of it may change. */
    private final Map<String, Set<String>> functions = new HashMap<>();

    public Scope(boolean inCode) {
        this(null, inCode);
    }

    private Scope(@Nullable Scope outer, boolean inCode) {
        this.outer = outer;
        this.inCode = inCode;
    }

    /** Returns a scope that sees this one's variables and never changes them. */
    public Scope inner() {
        return new Scope(this, inCode);
    }

    public void set(String name, Value value) {
        variables.put(name, value);
    }

    public Value get(String name) {
        Value value = variables.get(name);
        return value != null ? value : outer != null ? outer.get(name) : new Value.Unknown(name);
    }

    /** Notes that what changes one of these variables changes the other. */
    public void alias(String one, String other) {
        aliases.computeIfAbsent(one, key -> new HashSet<>()).add(other);
        aliases.computeIfAbsent(other, key -> new HashSet<>()).add(one);
    }

    public void define(String function, Set<String> changes) {
        functions.computeIfAbsent(function, key -> new HashSet<>()).addAll(changes);
    }

    /** Notes that {@code line} may change a variable and its aliases, or calls a function that may change some. */
    public void change(String name, int line) {
        Set<String> reached = new HashSet<>(Set.of(name));
        for (Deque<String> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            String next = waiting.pop();
            Stream.concat(
                            lookUp(next, scope -> scope.aliases).stream(),
                            lookUp(next, scope -> scope.functions).stream())
                    .filter(reached::add)
                    .forEach(waiting::push);
            aliases.put(next, new HashSet<>()); // they have all changed now, and need no second visit
            reassign(next, line);
        }
    }

    /** Notes that {@code line} gives a variable another value, and leaves the list that it held as it is. */
    public void reassign(String name, int line) {
        if (!(get(name) instanceof Value.Changed)) {
            set(name, new Value.Changed(name, line, get(name)));
        }
    }

    private Set<String> lookUp(String name, Function<Scope, Map<String, Set<String>>> map) {
        return map.apply(this).getOrDefault(name, outer == null ? Set.of() : outer.lookUp(name, map));
    }

    /** Returns the parts of {@code tokens} between commas, without breaks. A last comma begins no part. */
    public static List<List<Token>> parts(List<Token> tokens) {
        List<List<Token>> parts = new ArrayList<>();
        List<Token> part = new ArrayList<>(1);
        for (Token token : tokens) {
            if (token.is(",")) {
                parts.add(part);
                part = new ArrayList<>(1);
            } else if (!token.is(Kind.BREAK)) {
                part.add(token);
            }
        }
        if (!part.isEmpty()) {
            parts.add(part);
        }
        return parts;
    }

    /** Returns the elements of a list. Spaces may stand for its commas, as NumPy prints it and PowerShell passes it. */
    public List<Value> elements(List<Token> tokens) {
        List<Value> elements = new ArrayList<>();
        for (List<Token> part : parts(tokens)) {
            int size = part.size();
            if (size > 5 && part.get(size - 5).is("for") && part.get(size - 2).is("range")) {
                Value element = valueOf(part.subList(0, size - 5));
                Value list = repeat(
                        new Value.Items(List.of(element)),
                        valueOf(part.get(size - 1).inner()),
                        part);
                elements.addAll(list instanceof Value.Items ? list.items() : List.of(list));
            } else if (size > 1 && part.stream().allMatch(Token::isLiteral)) {
                part.forEach(token -> elements.add(valueOf(token)));
            } else {
                elements.add(valueOf(part));
            }
        }
        return elements;
    }

    public Value valueOf(Token token) {
        return switch (token.kind()) {
            case NUMBER -> new Value.Numeral(token.text(), token, inCode);
            case STRING -> quoted(token.line(), token.text());
            case GROUP -> new Value.Items(elements(token.inner()));
            case WORD -> get(token.text());
            default -> token.isOneOf(".#") ? new Value.Text(token.text()) : new Value.Unknown(token.text());
        };
    }

    public Value valueOf(List<Token> tokens) {
        int size = tokens.size();
        if (size == 1) {
            return valueOf(tokens.get(0));
        }
        if (size > 1 && tokens.stream().allMatch(token -> token.isOneOf(".#"))) {
            return new Value.Text(
                    String.join("", tokens.stream().map(Token::text).toList())); // a shell took its quotes
        }
        if (size == 3 && tokens.get(1).is("*")) {
            return repeat(valueOf(tokens.get(0)), valueOf(tokens.get(2)), tokens);
        }
        Value value = Token.at(tokens, 0).is(Kind.WORD) ? get(tokens.get(0).text()) : null;
        for (int i = 1; i < size && value != null && !(value instanceof Value.Changed); i++) {
            int index = tokens.get(i).isGroup("[") ? small(valueOf(tokens.get(i).inner())) : -1;
            value = index >= 0 && index < value.items().size() ? value.items().get(index) : null;
        }
        return value != null ? value : new Value.Unknown(Token.show(tokens));
    }

    /** Python's {@code [1] * 5}. */
    private static Value repeat(Value list, Value times, List<Token> written) {
        int count = small(times);
        if (count < 0 || list.items().size() != 1 || count > LONGEST_REPEAT) {
            return new Value.Unknown(Token.show(written));
        }
        return new Value.Items(Collections.nCopies(count, list.items().get(0)));
    }

    private static int small(Value value) {
        return value instanceof Value.Numeral number
                ? number.whole()
                        .filter(whole -> whole.bitLength() < 31)
                        .map(Number::intValue)
                        .orElse(-1)
                : -1;
    }

    /** Returns the value of a table's cell or a string's content, where a number may be written 2,500 or 3,0. */
    public static Value quoted(int line, String content) {
        String text = content.strip();
        if (text.isEmpty() || "0123456789-+([{".indexOf(text.charAt(0)) < 0) {
            return new Value.Text(text);
        }
        List<Token> tokens = Lexer.tokens(line, text);
        if (tokens.size() > 1 && text.matches("-?[1-9]\\d{0,2}([, ]\\d{3}){1,9}|-?\\d+,00?")) {
            return new Value.Numeral(text.replaceFirst(",00?$", ""), tokens.get(0), false);
        }
        if (tokens.stream().anyMatch(token -> token.is(Kind.STRING) || !(token.isLiteral() || token.is(",")))) {
            return new Value.Text(text);
        }
        List<Value> values = new Scope(false).elements(tokens);
        return values.size() == 1 ? values.get(0) : new Value.Items(values);
    }
}
