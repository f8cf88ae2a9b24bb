package foothold.app.cases.find;

import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** The tokens of a line, or in a program of a line's part up to a semicolon. There is at least one. */
record Statement(List<Token> tokens, int indent, boolean beginsLine) {
    static List<Statement> split(List<Token> tokens, boolean program) {
        List<Statement> statements = new ArrayList<>();
        Statement current = new Statement(new ArrayList<>(), 0, true);
        for (int i = 0; i <= tokens.size(); i++) {
            Token token = Token.at(tokens, i);
            Token last = Token.at(current.tokens, current.tokens.size() - 1);
            boolean awaitsValue =
                    last.is("=") || (last.is(":") && Token.at(tokens, i + 1).isLiteral());
            boolean isBreak = token.is(Kind.BREAK);
            if (isBreak && awaitsValue && i < tokens.size()) {
                continue;
            }
            if (isBreak || (program && token.is(";") && !Token.at(tokens, i + 1).isLiteral())) {
                if (!current.tokens.isEmpty()) {
                    statements.add(current);
                }
                current =
                        new Statement(new ArrayList<>(), isBreak ? token.text().length() : current.indent, isBreak);
            } else {
                current.tokens.add(token);
            }
        }
        return statements;
    }

    /** Returns whether it has a few numbers, and more of them than words. */
    boolean isMostlyData() {
        int numbers = count(tokens, Kind.NUMBER);
        return numbers >= 3 && numbers >= count(tokens, Kind.WORD) - 2;
    }

    private static int count(List<Token> tokens, Kind kind) {
        return tokens.stream()
                .mapToInt(token -> token.is(kind) ? 1 : count(token.inner(), kind))
                .sum();
    }
}
