package foothold.app.cases.find;

import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import java.util.List;
import java.util.Set;

/**
 * What kind of text the free text is.
 *
 * @param program whether it defines or calls functions, so that its own lists and variables are no mistakes
 * @param code whether it is a program or declares variables, so that a leading zero may mean octal
 * @param numbersByValue whether it is plainly not C++, where a function can change the number that it is passed
 */
record Dialect(boolean program, boolean code, boolean numbersByValue) {
    static final Dialect DATA = new Dialect(false, false, false);

    private static final Set<String> DEFINERS = Set.of("def", "class", "function", "func", "fun", "import", "void");
    private static final Set<String> NOT_CPP = Set.of("def", "print", "println", "System", "console", "Console", "fmt");

    /** Returns this with what {@code tokens} show. */
    Dialect with(List<Token> tokens) {
        Dialect seen = this;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = Token.at(tokens, i + 1);
            if (token.is(Kind.WORD)) {
                boolean runs = (token.isIn(DEFINERS) && next.is(Kind.WORD))
                        || (Calls.isSolution(token.text()) && (next.isGroup("(") || next.is("(")));
                boolean declares = token.isIn(Assignment.DECLARERS);
                seen = new Dialect(
                        seen.program || runs,
                        seen.code || runs || declares,
                        seen.numbersByValue || token.isIn(NOT_CPP));
            }
            seen = seen.with(token.inner());
        }
        return seen;
    }
}
