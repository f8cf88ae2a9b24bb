package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the result that an assertion, an arrow or a remark states for a case. */
final class StatedResults {
    private static final Set<String> LINKS = Set.of(
            "==",
            "===",
            "=",
            "->",
            "=>",
            "→",
            ":",
            ".",
            "equals",
            "Equals",
            "toBe",
            "toEqual",
            "toStrictEqual",
            "isEqualTo",
            "shouldBe",
            "to",
            "equal");

    private StatedResults() {}

    /** Looks beside the case at {@code index}: {@code == 5}, {@code .toBe(5)}, {@code -> 5}, or {@code 5 ==} before. */
    static void around(List<Token> tokens, int index, Scope scope, Candidate candidate) {
        int after = index + 1;
        while (isLink(Token.at(tokens, after))) {
            after++;
        }
        if (after > index + 1 && !Token.at(tokens, after + 1).isOneOf("+-*/%")) {
            offer(Token.at(tokens, after), scope, candidate);
        }
        int before = index - 1;
        while (before > index - 8 && isCallee(Token.at(tokens, before))) {
            before--;
        }
        if (Token.at(tokens, before).is("==") || Token.at(tokens, before).is("===")) {
            offer(Token.at(tokens, before - 1), scope, candidate);
        } else if (Token.at(tokens, index - 1).is("equals")) {
            offer(Token.at(tokens, index - 3), scope, candidate);
        }
    }

    private static boolean isLink(Token token) {
        return !token.isLiteral() && (LINKS.contains(token.text()) || Name.RESULT_WORDS.contains(token.text()));
    }

    private static boolean isCallee(Token token) {
        return token.is(Kind.WORD)
                || token.is(".")
                || (token.isGroup("(") && token.inner().isEmpty());
    }

    /** Looks at the other arguments of an assertion that holds the case, or at the end of a pair or a print. */
    static void among(Token group, Token callee, Scope scope, Candidate candidate) {
        String name = callee.text().toLowerCase(Locale.ROOT);
        List<List<Token>> parts = Scope.parts(group.inner());
        boolean compares = name.contains("eq") && !name.contains("not");
        if (compares || (parts.size() == 2 && name.matches("|print|println|log|test|check"))) {
            for (List<Token> part : parts.subList(compares ? 0 : 1, parts.size())) {
                if (part.size() == 1) {
                    offer(part.get(0), scope, candidate);
                }
            }
        }
    }

    private static void offer(Token token, Scope scope, Candidate candidate) {
        Value value = token.isGroup("(") ? scope.valueOf(token.inner()) : scope.valueOf(token);
        boolean variable = value instanceof Value.Unknown && value.text().length() == 1; // r and d are names too
        if (!variable) {
            candidate.offerResult(value);
        }
    }

    /** Takes a remark at the end of a case's line for its result, if the remark says nothing else. */
    static void fromRemarks(List<Line> lines, List<Candidate> found, Calls calls) {
        Map<Integer, String> remarks = new HashMap<>();
        for (Line line : lines) {
            if (!line.comment().isBlank() && !line.code().isBlank()) {
                remarks.put(line.number(), line.comment().strip());
            }
        }
        for (int i = found.size() - 1; i >= 0 && !remarks.isEmpty(); i--) {
            int line = calls.lastLine(found.get(i));
            String remark = remarks.remove(line);
            Matcher stated = Remark.RESULT.matcher(remark == null ? "" : remark);
            if (stated.matches()) {
                found.get(i).offerResult(Scope.quoted(line, stated.group(1)));
            }
        }
    }

    private static final class Remark {
        static final Pattern RESULT = Pattern.compile("(?i)(?:(?:예상|기대|expected)? ?(?:"
                + String.join("|", Name.RESULT_WORDS) + "|예상|returns)[은는]?)?[ :=>→-]*+[\"'“‘]?(\\d+|[a-z]+)[\"'”’]?");
    }
}
