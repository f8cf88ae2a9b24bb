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
 * @param to the index after the last value
 */
record Assignment(List<Token> names, List<Value> values, int from, int to) {
    private static final Set<String> DECLARERS = Set.of("const", "let", "var", "val", "auto");

    static boolean isOperator(Token token) {
        return token.is("=") || token.is(":=") || token.is(":");
    }

    /** Reads the assignment whose operator is at {@code operator}, looking back no further than {@code floor}. */
    static Optional<Assignment> at(List<Token> tokens, int operator, int floor, Scope scope) {
        int last = operator - 1;
        boolean colon = tokens.get(operator).is(":");
        if (colon
                && ArrayLiterals.isTypePart(Token.at(tokens, operator + 1))
                && tokens.get(operator + 1).is(Kind.WORD)) {
            return Optional.empty();
        }
        List<Token> names = new ArrayList<>();
        if (last >= floor && isPattern(tokens, last)) {
            Scope.parts(tokens.get(last).inner()).forEach(part -> names.add(Token.at(part, 0)));
        } else {
            while (!colon
                    && last > floor
                    && (ArrayLiterals.isTypePart(tokens.get(last))
                            || tokens.get(last).is(":"))) {
                last--;
            }
            if (last < floor
                    || !(tokens.get(last).is(Kind.WORD) || tokens.get(last).is(Kind.STRING))) {
                return Optional.empty();
            }
            Token index = Token.at(tokens, last + 1);
            boolean declares = Token.at(tokens, last - 1).is(Kind.WORD)
                    || Token.at(tokens, last - 1).is(",");
            if (index.isGroup("[")
                    && !(declares && Token.at(tokens, operator + 1).is(Kind.GROUP))) {
                return element(tokens, last, operator);
            }
            names.add(tokens.get(last));
            while (last - 2 >= floor
                    && tokens.get(last - 1).is(",")
                    && tokens.get(last - 2).is(Kind.WORD)) {
                last -= 2;
                names.add(tokens.get(last));
            }
            Collections.reverse(names);
        }
        return Optional.of(withValues(names, tokens, last, operator, scope));
    }

    /** The left of {@code (x, y) = ...} or {@code const [x, y] = ...}. */
    private static boolean isPattern(List<Token> tokens, int index) {
        Token before = Token.at(tokens, index - 1);
        List<Token> inner = Token.at(tokens, index).inner();
        boolean indexes = (before.is(Kind.WORD)
                        && !DECLARERS.contains(before.text())
                        && tokens.get(index).glued())
                || before.is(Kind.GROUP);
        return !indexes && inner.size() > 2 && inner.stream().allMatch(token -> token.is(Kind.WORD) || token.is(","));
    }

    /** {@code board[1][2] = 0} spoils a test's board, while {@code board[x][y] = 0} is the solution at work. */
    private static Optional<Assignment> element(List<Token> tokens, int name, int operator) {
        Token variable = tokens.get(name);
        return Token.at(tokens.get(name + 1).inner(), 0).is(Kind.NUMBER)
                ? Optional.of(new Assignment(
                        List.of(variable), List.of(new Value.Unknown(variable.text())), name, operator + 1))
                : Optional.empty();
    }

    private static Assignment withValues(List<Token> names, List<Token> tokens, int from, int operator, Scope scope) {
        if (names.size() > 1) {
            int end = operator + 1;
            while (end < tokens.size() && !tokens.get(end).is(";") && !isOperator(Token.at(tokens, end + 1))) {
                end++;
            }
            List<Value> values = scope.elements(tokens.subList(operator + 1, end));
            values = values.size() == 1 && values.get(0) instanceof Value.Items list ? list.items() : values;
            if (values.size() == names.size()) {
                return new Assignment(names, values, from, end);
            }
            if (values.size() > 1 || !Token.at(tokens, operator + 1).isLiteral()) {
                Value unknown = new Value.Unknown(Token.show(tokens.subList(operator + 1, end)));
                return new Assignment(names, Collections.nCopies(names.size(), unknown), from, operator + 1);
            }
        }
        List<Token> chain = new ArrayList<>(names.subList(names.size() - 1, names.size()));
        int start = operator + 1;
        for (; isChained(tokens, start); start += 2) {
            chain.add(tokens.get(start));
        }
        int end = endOfValue(tokens, start);
        List<Token> written = tokens.subList(start, end);
        Value value = Token.at(written, 0).is(Kind.NUMBER) && written.size() > 1
                ? Scope.quoted(written.get(0).line(), Token.show(written))
                : scope.valueOf(written);
        boolean computed = value instanceof Value.Text
                && !written.isEmpty()
                && written.get(0).is(Kind.NUMBER);
        return new Assignment(
                chain,
                Collections.nCopies(chain.size(), computed ? new Value.Unknown(value.text()) : value),
                from,
                end);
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
}
