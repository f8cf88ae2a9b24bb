package foothold.app.cases.find;

import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A function that a statement defines.
 *
 * @param name empty if it has none
 * @param parameters the words in its brackets, types too
 * @param from the index of its name, or of its brackets
 * @param to the index of its body
 */
record Definition(String name, Set<String> parameters, Token body, int from, int to) {
    /** How many tokens may stand between the parameters and the body, as a return type or {@code throws} does. */
    private static final int LONGEST_TAIL = 5;

    /** Returns the function whose name, or if it has none whose brackets, are at {@code from}. */
    static Optional<Definition> at(List<Token> tokens, int from) {
        boolean named = tokens.get(from).is(Kind.WORD);
        int head = !named ? from : Token.at(tokens, from + 1).is("=") ? from + 2 : from + 1;
        head += Token.at(tokens, head).is("function") ? 1 : 0;
        if (!Token.at(tokens, head).isGroup("(") || tokens.get(0).isIn(Statement.CONTROLS)) {
            return Optional.empty();
        }
        for (int to = head + 1;
                to <= head + LONGEST_TAIL && !Token.at(tokens, to).isGroup("(");
                to++) {
            Token body = Token.at(tokens, to);
            if (body.isGroup("{") || (body.isGroup(":") && tokens.get(0).is("def"))) {
                String name = named && !tokens.get(from).is("function")
                        ? tokens.get(from).text()
                        : "";
                Set<String> parameters =
                        tokens.get(head).inner().stream().map(Token::text).collect(Collectors.toSet());
                return Optional.of(new Definition(name, parameters, body, from, to));
            }
        }
        return Optional.empty();
    }
}
