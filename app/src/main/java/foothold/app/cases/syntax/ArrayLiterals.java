package foothold.app.cases.syntax;

import foothold.app.cases.syntax.Token.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Takes the types off array literals, so that {@code new int[]{1, 0}}, {@code []int{1, 0}}, {@code vector<int>({1, 0})}
 * and {@code List.of(1, 0)} are all just a group.
 */
public final class ArrayLiterals {
    private static final Pattern TYPE = Pattern.compile(
            "(?i)int(eger|32|64)?|long|short|byte|number|str(ing)?|object|new|std|vec(tor)?|(array)?list|(int)?array|tuple");

    /** Their arguments are the elements. */
    private static final Set<String> FACTORIES =
            Set.of("of", "aslist", "arrayof", "intarrayof", "longarrayof", "listof", "mutablelistof", "arraylistof");

    /** In tokens. It bounds the look back from each bracket. */
    private static final int LONGEST_TYPE = 24;

    private ArrayLiterals() {}

    /** Returns whether {@code token} can be part of an array's or a number's type. */
    public static boolean isTypePart(Token token) {
        return switch (token.kind()) {
            case WORD -> TYPE.matcher(token.text()).matches();
            case SYMBOL -> token.isOneOf("<>!") || token.is("::");
            case GROUP -> token.inner().isEmpty() || token.isGroup("[");
            default -> false;
        };
    }

    /** Adds {@code group} to {@code tokens}, in place of the type that they end with. */
    static void append(List<Token> tokens, Token group) {
        Token before = Token.at(tokens, tokens.size() - 1);
        Token first = group.inner().stream()
                .filter(token -> !token.is(Kind.BREAK))
                .findFirst()
                .orElse(before);
        boolean wraps = group.isGroup("(") && group.inner().size() == 1 && first.is(Kind.GROUP);
        boolean braces = group.isGroup("{") && !group.inner().isEmpty() && first.isLiteral();
        Token list = wraps ? first : group;
        if (group.isGroup("(")
                && before.is(Kind.WORD)
                && FACTORIES.contains(before.text().toLowerCase(Locale.ROOT))) {
            list = group;
            dropQualifiedName(tokens);
        } else if ((braces || wraps) && endsWithDeclaredName(tokens)) {
            tokens.add(new Token(Kind.SYMBOL, "=", List.of(), group.line(), false));
        } else if (!((braces || wraps || before.is("!")) && dropType(tokens))) {
            tokens.add(group);
            return;
        }
        tokens.add(new Token(Kind.GROUP, "[", list.inner(), group.line(), false));
    }

    /** Either name in {@code vector<int> aloc{1, 0}, bloc{1, 2}}. */
    private static boolean endsWithDeclaredName(List<Token> tokens) {
        int last = tokens.size() - 1;
        Token name = Token.at(tokens, last);
        boolean second = Token.at(tokens, last - 1).is(",")
                && Token.at(tokens, last - 2).is(Kind.GROUP)
                && Token.at(tokens, last - 3).is("=")
                && !isTypePart(name);
        return name.is(Kind.WORD) && (second || Token.at(tokens, last - 1).is(">"));
    }

    private static boolean dropType(List<Token> tokens) {
        int end = tokens.size() - (Token.at(tokens, tokens.size() - 1).is(Kind.BREAK) ? 1 : 0);
        int start = end;
        boolean named = false;
        while (start > end - LONGEST_TYPE && isTypePart(Token.at(tokens, start - 1))) {
            named |= tokens.get(--start).is(Kind.WORD);
        }
        if (named) {
            tokens.subList(start + 1, tokens.size()).clear();
            dropQualifiedName(tokens);
        }
        return named;
    }

    private static void dropQualifiedName(List<Token> tokens) {
        int start = tokens.size() - 1;
        while (Token.at(tokens, start - 1).is(".")
                && Token.at(tokens, start - 2).is(Kind.WORD)) {
            start -= 2;
        }
        tokens.subList(start, tokens.size()).clear();
    }
}
