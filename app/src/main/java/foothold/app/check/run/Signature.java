package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the problem from the parameters of {@code solution}: three for the game, and seven numbers for the maze. */
final class Signature {
    private static final Pattern HEAD =
            Pattern.compile("\\bsolution\\s*+(?:(?:[=:]\\s*+(?:function\\b\\s*+\\w*+\\s*+)?)?\\(|=\\s*+(lambda)\\b)");
    private static final Pattern NAMED_AS_STATED =
            Pattern.compile("(?s).*\\baloc\\b.*\\bbloc\\b.*|.*\\bn\\b.*\\bm\\b.*\\br\\b.*\\bc\\b.*\\bk\\b.*");

    /** In C, each list is followed by its size. */
    private static final Pattern WITH_LENGTHS =
            Pattern.compile("[^,]*[*\\[][^,]*,[^,*\\[]+(,[^,*\\[]+,[^,]*[*\\[][^,]*){2},[^,*\\[]+");

    private Signature() {}

    /** Takes the last mention that fits, since a later definition replaces an earlier one, but prefers the statement's names. */
    static Optional<Problem> problemOf(String code) {
        Optional<Problem> last = Optional.empty();
        Optional<Problem> lastAsStated = Optional.empty();
        Matcher head = HEAD.matcher(code);
        while (head.find()) {
            List<String> parameters = parameters(code, head.end(), head.group(1) == null ? ')' : ':');
            Optional<Problem> problem = problemOf(parameters);
            if (problem.isPresent()) {
                last = problem;
                if (NAMED_AS_STATED.matcher(String.join(",", parameters)).matches()) {
                    lastAsStated = problem;
                }
            }
        }
        return lastAsStated.isPresent() ? lastAsStated : last;
    }

    private static Optional<Problem> problemOf(List<String> parameters) {
        long required = parameters.stream().filter(each -> !each.contains("=")).count();
        if (required == 3 || parameters.size() == 3) {
            return Optional.of(Problem.PLATFORMS);
        }
        if (WITH_LENGTHS.matcher(String.join(",", parameters)).matches()) {
            return Optional.of(Problem.PLATFORMS);
        }
        boolean seven = required == 7 || parameters.size() == 7;
        return seven && !parameters.get(0).matches("(?s).*(board|[\\[<]).*")
                ? Optional.of(Problem.MAZE)
                : Optional.empty();
    }

    private static List<String> parameters(String code, int from, char closing) {
        List<String> parameters = new ArrayList<>();
        int depth = 0;
        int start = from;
        for (int at = from; at < code.length() && depth >= 0; at++) {
            char mark = code.charAt(at);
            if (depth == 0 && (mark == ',' || mark == closing)) {
                if (!code.substring(start, at).isBlank()) {
                    parameters.add(code.substring(start, at));
                }
                start = at + 1;
                if (mark == closing) {
                    break;
                }
            } else if ("([{<".indexOf(mark) >= 0) {
                depth++;
            } else if (")]}>".indexOf(mark) >= 0) {
                depth--;
            }
        }
        return parameters;
    }
}
