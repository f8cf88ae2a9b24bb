package foothold.app.cases.find;

import foothold.app.cases.syntax.Lexer;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The tokens of a line, or in a program of a line's part up to a semicolon. There is at least one. What a line governs
 * is part of it: the lines indented under Python's colon become a group, like those in another language's braces.
 */
record Statement(List<Token> tokens) {
    static final Set<String> CONTROLS = Set.of(
            "if elif else for foreach while do repeat try except catch finally with switch when match case".split(" "));

    /** Python allows no more levels than this, so no program has more columns. It bounds the recursion. */
    private static final int DEEPEST_INDENT = 100;

    static List<Statement> split(List<Token> tokens, boolean program) {
        List<Statement> statements = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        int indent = 0;
        boolean afterColon = false;
        for (int i = 0; i <= tokens.size(); i++) {
            Token token = Token.at(tokens, i);
            Token next = Token.at(tokens, i + 1);
            boolean governs = program && governs(Token.at(current, 0));
            afterColon |= governs && token.is(":");
            if (!token.is(Kind.BREAK) && !(program && token.is(";") && !next.isLiteral() && !afterColon)) {
                current.add(token);
            } else if (i == tokens.size() || !token.is(Kind.BREAK) || !goesOn(current, next, governs)) {
                int end = afterColon && current.get(current.size() - 1).is(":") ? endOfBlock(tokens, i, indent) : i;
                if (end > i) {
                    current.add(new Token(Kind.GROUP, ":", tokens.subList(i, end), token.line(), false));
                }
                if (!current.isEmpty()) {
                    statements.add(new Statement(current));
                }
                i = end;
                indent = Token.at(tokens, i).is(Kind.BREAK)
                        ? Token.at(tokens, i).text().length()
                        : indent;
                current = new ArrayList<>();
                afterColon = false;
            }
        }
        return statements;
    }

    private static boolean governs(Token first) {
        return first.isIn(CONTROLS) || first.is("def") || first.is("class");
    }

    /** Returns whether the next line has the value, the body or the braces that {@code line} waits for. */
    private static boolean goesOn(List<Token> line, Token next, boolean governs) {
        Token last = Token.at(line, line.size() - 1);
        boolean isHead = last.isGroup("(")
                && line.size() > 1
                && line.get(line.size() - 2).is(Kind.WORD);
        return last.is("=")
                || (last.is(":") && next.isLiteral() && !governs)
                || (isHead && next.isGroup("{"))
                || (governs
                        && (last.is("else")
                                || (isHead && line.get(line.size() - 2).isIn(CONTROLS))));
    }

    /** Returns the index of the break after the lines indented more. The first counts anyway: a paste may lose indents. */
    private static int endOfBlock(List<Token> tokens, int from, int indent) {
        int end = from;
        for (boolean begun = false; end < tokens.size() && indent < DEEPEST_INDENT; end++) {
            Token token = tokens.get(end);
            if (begun
                    && token.is(Kind.BREAK)
                    && token.text().length() <= indent
                    && !Token.at(tokens, end + 1).is(Kind.BREAK)) {
                break;
            }
            begun |= !token.is(Kind.BREAK);
        }
        return end;
    }

    /** Reports brackets that are nested too deep, or have no partner, where that may have spoiled a case. */
    Optional<Candidate> bracketFault(boolean program, boolean outermost) {
        Token first = tokens.get(0);
        if (!program && isTooDeep(tokens, first.line())) {
            return Optional.of(Candidate.at(first.line()).broken("deep", Lexer.MOST_LEVELS));
        }
        // A lone ")" numbers an item, or smiles.
        int[] lone = IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).isOneOf("([{]}"))
                .toArray();
        boolean isData = lone.length > 0
                && (program
                        ? outermost && (first.isOneOf("[{") || first.isLiteral()) && isMostlyData()
                        : first.isOneOf("[{") || isMostlyData());
        return IntStream.of(lone)
                .filter(i -> isData
                        || (tokens.get(i).is("(")
                                && Calls.isSolution(Token.at(tokens, i - 1).text())))
                .mapToObj(i -> Candidate.at(tokens.get(i).line())
                        .broken("bracket", tokens.get(i).text()))
                .findFirst();
    }

    private static boolean isTooDeep(List<Token> tokens, int line) {
        for (Token token : tokens) {
            if (token.line() == line && (token.is(Kind.TOO_DEEP) || isTooDeep(token.inner(), line))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether it has a few numbers, and hardly more words than that. */
    private boolean isMostlyData() {
        int numbers = count(tokens, Kind.NUMBER);
        return numbers >= 3 && numbers >= count(tokens, Kind.WORD) - 2;
    }

    private static int count(List<Token> tokens, Kind kind) {
        return tokens.stream()
                .mapToInt(token -> token.is(kind) ? 1 : count(token.inner(), kind))
                .sum();
    }
}
