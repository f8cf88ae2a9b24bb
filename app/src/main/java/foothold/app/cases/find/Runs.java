package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;

/** Cuts a run of literals out of a line, and reads its values. */
final class Runs {
    static final String SEPARATORS = ",;|";

    private static final Scope LITERALS = new Scope(false);

    /** In tokens, as in "Test case #4:". */
    private static final int LONGEST_LABEL = 6;

    private Runs() {}

    /** A label is a bullet, an item's number, an arrow, or a few words and a colon. */
    static int endOfLabel(List<Token> tokens) {
        for (int i = 0; i < Math.min(LONGEST_LABEL, tokens.size()); i++) {
            Token token = tokens.get(i);
            if (token.inner().size() > 3 || token.inner().stream().anyMatch(part -> part.is(Kind.GROUP))) {
                break; // more than a pair, so it may be a case
            }
            boolean bullet = i == 0 && (token.isOneOf("-*•·→=$") || token.is("->") || token.is("=>"));
            boolean numbered = i == 1 && token.isOneOf(".)") && tokens.get(0).is(Kind.NUMBER);
            if (bullet || numbered || (token.isOneOf(":〉") && !tokens.get(0).isLiteral())) {
                return i + 1;
            }
        }
        return 0;
    }

    /** Returns the index after the literals and separators from {@code from} on. An unquoted walk may be the last. */
    static int end(List<Token> tokens, int from) {
        int end = from;
        int size = 0;
        for (; end < tokens.size(); end++) {
            Token token = tokens.get(end);
            Token before = Token.at(tokens, end - 1);
            boolean belongsToName =
                    token.is(Kind.GROUP) && before.is(Kind.WORD) && (token.glued() || token.isGroup("("));
            boolean remark = size > 0
                    && token.isGroup("(")
                    && !Token.at(token.inner(), 0).isLiteral();
            boolean walk = size > 0 && token.is(Kind.WORD) && Shapes.isWalk(LITERALS.valueOf(token));
            if (!token.isOneOf(SEPARATORS)
                    && !walk
                    && (!token.isLiteral() || belongsToName || remark || Members.isObject(token))) {
                break;
            }
            size += token.isLiteral() ? 1 : 0;
        }
        return end;
    }

    /** A comma between digits marks thousands if it always could, and something else parts the numbers. */
    private static boolean hasThousands(List<Token> run) {
        boolean parted = false;
        for (int i = 1; i < run.size(); i++) {
            Token token = run.get(i);
            boolean afterComma = token.glued() && run.get(i - 1).is(",");
            if (token.is(Kind.NUMBER) && afterComma && token.text().length() != 3) {
                return false;
            }
            parted |= token.is(Kind.NUMBER) && !afterComma;
        }
        return parted;
    }

    private static boolean isThousands(List<Token> run, int number, int comma) {
        Token next = Token.at(run, comma + 1);
        return Token.at(run, comma).is(",")
                && run.get(comma).glued()
                && next.glued()
                && next.text().matches("\\d{3}")
                && run.get(number).text().matches("-?[1-9]\\d{0,2}");
    }

    static List<Value> values(List<Token> run) {
        boolean thousands = hasThousands(run);
        List<Value> values = new ArrayList<>();
        for (int i = 0, end; i < run.size(); i = end) {
            Token token = run.get(i);
            end = i + 1;
            while (thousands && token.is(Kind.NUMBER) && isThousands(run, i, end)) {
                end += 2;
            }
            if (!token.isOneOf(SEPARATORS)) {
                values.add(
                        end > i + 1
                                ? Scope.quoted(token.line(), Token.show(run.subList(i, end)))
                                : LITERALS.valueOf(token));
            }
        }
        boolean quotedWhole = values.size() == 1 && run.stream().anyMatch(token -> token.is(Kind.STRING));
        return quotedWhole && Shapes.isNearlyCase(values.get(0).items())
                ? values.get(0).items()
                : values;
    }
}
