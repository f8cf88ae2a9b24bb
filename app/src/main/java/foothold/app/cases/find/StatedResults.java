package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the result that an assertion, an arrow or a remark states for a case. */
final class StatedResults {
    private static final Set<String> LINKS = Set.of(
            "== === = -> => → : . equals Equals toBe toEqual toStrictEqual isEqualTo shouldBe to equal".split(" "));

    /** What asks about an answer, or denies one, and so states none. */
    private static final Pattern DOUBTING = Pattern.compile("(?i)if|elif|while|not|!|\\w*(false|not_?eq\\w*|_ne)");

    private static final Pattern REMARK = Pattern.compile("(?i)(?:(?:예상|기대|expected)? ?(?:"
            + String.join("|", Name.RESULT_WORDS) + "|예상|returns)[은는]?)?[ :=>→-]*+[\"'“‘]?(\\d+|[a-z]+)[\"'”’]?");

    /** In tokens, as in {@code new Solution().solution}. */
    private static final int LONGEST_CALLEE = 7;

    private StatedResults() {}

    /** Gives {@code result} to the last of {@code found}, and says whether that took it. */
    static boolean offerToLast(List<Candidate> found, Value result) {
        int last = found.size() - 1;
        boolean takes = last >= 0 && found.get(last).takesResult(result);
        if (takes) {
            found.set(last, found.get(last).offered(result));
        }
        return takes;
    }

    /** Returns whether a comparison at {@code index}, or in the brackets there, is a condition or a denial. */
    static boolean isInDoubt(List<Token> tokens, int index) {
        Token group = tokens.get(index);
        boolean inCondition = !group.isGroup("{")
                && !group.isGroup(":")
                && DOUBTING.matcher(tokens.get(0).text()).matches();
        return inCondition
                || tokens.subList(Math.max(0, index - LONGEST_CALLEE), index).stream()
                        .anyMatch(token -> group.isGroup("(")
                                && !token.isLiteral()
                                && DOUBTING.matcher(token.text()).matches());
    }

    /** Looks beside the case at {@code index}: {@code == 5}, {@code .toBe(5)}, {@code -> 5}, or {@code 5 ==} before. */
    static void around(List<Token> tokens, int index, Scope scope, List<Candidate> found) {
        int after = index + 1;
        while (Token.at(tokens, after).isIn(LINKS)
                || (Token.at(tokens, after).is(Kind.WORD)
                        && Name.isResult(tokens.get(after).text()))) {
            after++;
        }
        if (after > index + 1 && !Token.at(tokens, after + 1).isOneOf("+-*/%")) {
            offer(Token.at(tokens, after), scope, found);
        }
        int before = index - 1;
        while (before >= index - LONGEST_CALLEE && isCallee(Token.at(tokens, before))) {
            before--;
        }
        if (Token.at(tokens, before).is("==") || Token.at(tokens, before).is("===")) {
            offer(Token.at(tokens, before - 1), scope, found);
        } else if (Token.at(tokens, index - 1).is("equals")) {
            offer(Token.at(tokens, index - 3), scope, found);
        }
    }

    private static boolean isCallee(Token token) {
        return token.is(Kind.WORD)
                || token.is(".")
                || (token.isGroup("(") && token.inner().isEmpty());
    }

    /** Looks at the other arguments of an assertion that holds the case, or at the end of a pair or a print. */
    static void among(Token group, Token callee, Scope scope, List<Candidate> found) {
        String name = callee.text().toLowerCase(Locale.ROOT);
        List<List<Token>> parts = Scope.parts(group.inner());
        boolean compares = name.contains("eq");
        if (compares || (parts.size() == 2 && name.matches("|print|println|log|test|check"))) {
            parts.stream()
                    .skip(compares ? 0 : 1)
                    .filter(part -> part.size() == 1)
                    .forEach(part -> offer(part.get(0), scope, found));
        }
    }

    private static void offer(Token token, Scope scope, List<Candidate> found) {
        Value value = token.isGroup("(") ? scope.valueOf(token.inner()) : scope.valueOf(token);
        if (value.isWritten() || value.text().length() > 1) { // r and d are names too
            offerToLast(found, value);
        }
    }

    /** Takes the remark at the end of the last case's line for its result, if the remark says nothing else. */
    static void fromRemark(Line line, List<Candidate> found) {
        Matcher stated = REMARK.matcher(line.comment().strip());
        if (stated.matches()) {
            offerToLast(found, Scope.quoted(line.number(), stated.group(1)));
        }
    }
}
