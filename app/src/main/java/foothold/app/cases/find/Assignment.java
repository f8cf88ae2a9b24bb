package foothold.app.cases.find;

import foothold.app.cases.syntax.ArrayLiterals;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One or more names given values, as in {@code k = 5}, {@code int[] aloc = {1, 0}}, {@code k: int = 5} and
 * {@code n, m = 3, 4}.
 *
 * @param from the index of the first name
 * @param valuesFrom the index of the first value
 * @param to the index after the last value
 */
record Assignment(List<Token> names, List<Value> values, int from, int valuesFrom, int to) {
    static final Set<String> DECLARERS = Set.of("const", "let", "var", "val", "auto", "int", "long");

    static boolean isOperator(Token token) {
        return token.is("=") || token.is(":=") || token.is(":");
    }

    /** Reads the assignment whose operator is at {@code operator}, looking back no further than {@code floor}. */
    static Optional<Assignment> at(List<Token> tokens, int operator, int floor, Scope scope) {
        boolean colon = tokens.get(operator).is(":");
        Token next = Token.at(tokens, operator + 1);
        int last = operator - 1;
        if (last < floor || (colon && next.is(Kind.WORD) && ArrayLiterals.isTypePart(next))) {
            return Optional.empty();
        }
        if (isPattern(tokens, last)) {
            List<Token> names = Scope.parts(tokens.get(last).inner()).stream()
                    .map(part -> Token.at(part, 0))
                    .toList();
            return Optional.of(withValues(names, tokens, last, operator, scope));
        }
        while (!colon
                && last > floor
                && (ArrayLiterals.isTypePart(tokens.get(last))
                        || tokens.get(last).is(":"))) {
            last--;
        }
        Token before = Token.at(tokens, last - 1);
        boolean declaresArray = next.is(Kind.GROUP) && ((before.is(Kind.WORD) && !before.is("else")) || before.is(","));
        boolean isElement = tokens.get(last + 1).isGroup("[") && !declaresArray;
        if (isElement || !(tokens.get(last).is(Kind.WORD) || tokens.get(last).is(Kind.STRING))) {
            return Optional.empty();
        }
        int first = last;
        while (first - 2 >= floor
                && tokens.get(first - 1).is(",")
                && tokens.get(first - 2).is(Kind.WORD)) {
            first -= 2;
        }
        List<Token> names = tokens.subList(first, last + 1).stream()
                .filter(token -> !token.is(","))
                .toList();
        return Optional.of(withValues(names, tokens, first, operator, scope));
    }

    /** The left of {@code (x, y) = ...} or {@code const [x, y] = ...}. */
    private static boolean isPattern(List<Token> tokens, int index) {
        Token before = Token.at(tokens, index - 1);
        List<Token> inner = tokens.get(index).inner();
        boolean indexes = before.is(Kind.GROUP)
                || (before.is(Kind.WORD)
                        && !before.isIn(DECLARERS)
                        && tokens.get(index).glued());
        return !indexes && inner.size() > 2 && inner.stream().allMatch(token -> token.is(Kind.WORD) || token.is(","));
    }

    private static Assignment withValues(List<Token> names, List<Token> tokens, int from, int operator, Scope scope) {
        int start = operator + 1;
        if (names.size() > 1) {
            int end = start;
            while (end < tokens.size() && !tokens.get(end).is(";") && !isOperator(Token.at(tokens, end + 1))) {
                end++;
            }
            List<Value> values = scope.elements(tokens.subList(start, end));
            values = values.size() == 1 && values.get(0) instanceof Value.Items list ? list.items() : values;
            if (values.size() == names.size()) {
                return new Assignment(names, values, from, start, end);
            }
            if (values.size() > 1 || !Token.at(tokens, start).isLiteral()) {
                Value unknown = new Value.Unknown(Token.show(tokens.subList(start, end)));
                return new Assignment(names, Collections.nCopies(names.size(), unknown), from, start, start);
            }
        }
        List<Token> chain = new ArrayList<>(names.subList(names.size() - 1, names.size()));
        for (; isChained(tokens, start); start += 2) {
            chain.add(tokens.get(start));
        }
        int end = endOfValue(tokens, start);
        List<Token> written = tokens.subList(start, end);
        Value value = scope.valueOf(written);
        if (Token.at(written, 0).is(Kind.NUMBER) && written.size() > 1) { // such as 2,500
            Value number = Scope.quoted(written.get(0).line(), Token.show(written));
            value = number instanceof Value.Text ? value : number;
        }
        return new Assignment(chain, Collections.nCopies(chain.size(), value), from, start, end);
    }

    /** The m of {@code n = m = 3}, but not of {@code n= m=3}, where n was left empty. */
    private static boolean isChained(List<Token> tokens, int index) {
        Token name = Token.at(tokens, index);
        Token before = tokens.get(index - 1);
        return name.is(Kind.WORD)
                && before.is("=")
                && Token.at(tokens, index + 1).is("=")
                && name.glued() == before.glued()
                && name.line() == before.line();
    }

    /** A value ends at a separator, at the next name, or where a literal is followed by prose. */
    private static int endOfValue(List<Token> tokens, int from) {
        int end = from;
        for (; end < tokens.size(); end++) {
            Token token = tokens.get(end);
            Token next = Token.at(tokens, end + 1);
            Token previous = Token.at(tokens, end - 1);
            boolean moreNumbers = token.is(",") && previous.is(Kind.NUMBER) && next.is(Kind.NUMBER);
            boolean computes = token.isOneOf("+-*/%^<?")
                    || token.is(Kind.NUMBER)
                    || token.is("if")
                    || (token.is(".") && next.glued());
            boolean prose = end == from + 1 && previous.isLiteral() && !computes;
            if (!moreNumbers && (token.isOneOf(",;|") || prose || (end > from && isOperator(next)))) {
                break;
            }
        }
        return end;
    }

    /**
     * Returns whether a program surely runs this and gives exactly these values: since {@code floor} there are only
     * types and modifiers before it, and nothing follows it but another statement or a post's prose.
     */
    boolean isPlain(List<Token> tokens, int floor) {
        Token after = Token.at(tokens, to);
        boolean ends = to == valuesFrom
                || after.isOneOf(",;")
                || after.is(Kind.BREAK)
                || after.isProse()
                || isOperator(Token.at(tokens, to + 1));
        return ends
                && !tokens.get(0).isIn(Statement.CONTROLS)
                && tokens.subList(floor, from).stream()
                        .allMatch(token -> token.is(Kind.WORD)
                                || token.is(Kind.NUMBER)
                                || token.isOneOf(",;*-:")
                                || token.isProse()
                                || ArrayLiterals.isTypePart(token));
    }
}
