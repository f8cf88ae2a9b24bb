package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the judge's run console. Only its input and expected value count: the outcome holds the user's wrong answer, and
 * the output is whatever they printed.
 */
final class RunConsole {
    private static final Pattern LABEL = Pattern.compile("(?:(?<input>입력 ?값|Parameters|Input)"
            + "|(?<expected>기[댓대] ?값|Return|Expected)|(?<outcome>실행 ?결과|Result)|출력|Output) *+[〉>›»]");
    private static final Pattern NEXT_TEST = Pattern.compile("\\s*(테스트|Test) ?(\\d+|결과.*|[Rr]esults?.*)\\s*");
    private static final Pattern WRONG_ANSWER = Pattern.compile("실행한 결[괏과] ?값");

    private enum Section {
        NONE,
        INPUT,
        EXPECTED,
        OUTCOME,
        OUTPUT
    }

    private final List<Candidate> found = new ArrayList<>();
    private final List<Line> input = new ArrayList<>();
    private Section section = Section.NONE;
    private int inputLine;

    private RunConsole() {}

    static List<Candidate> take(List<Line> lines) {
        RunConsole console = new RunConsole();
        lines.replaceAll(line -> console.read(line) ? line.blank() : line);
        console.enter(Section.NONE, 0);
        return console.found;
    }

    private boolean read(Line line) {
        String text = line.code();
        if (section != Section.NONE && NEXT_TEST.matcher(text).matches()) {
            enter(Section.NONE, line.number());
        }
        Matcher label = LABEL.matcher(text);
        int from = 0;
        while (label.find()) {
            // List<Result> and "Output > 0" are code.
            if (text.charAt(label.end() - 1) != '>' || text.charAt(label.start()) > 'z') {
                add(line.number(), text.substring(from, label.start()));
                enter(sectionOf(label), line.number());
                from = label.end();
            }
        }
        if (from == 0 && text.isBlank() && (section == Section.OUTCOME || !input.isEmpty())) {
            enter(Section.NONE, line.number());
        }
        boolean taken = section != Section.NONE || WRONG_ANSWER.matcher(text).find();
        add(line.number(), text.substring(from));
        return taken;
    }

    private static Section sectionOf(Matcher label) {
        if (label.group("input") != null) {
            return Section.INPUT;
        }
        if (label.group("expected") != null) {
            return Section.EXPECTED;
        }
        return label.group("outcome") != null ? Section.OUTCOME : Section.OUTPUT;
    }

    private void add(int number, String text) {
        if (section == Section.INPUT && !text.isBlank()) {
            input.add(Line.of(number, text));
        } else if (section == Section.EXPECTED && !text.isBlank()) {
            if (!found.isEmpty()) {
                found.get(found.size() - 1).offerResult(Scope.quoted(number, Tables.unquoted(text)));
            }
            section = Section.NONE;
        }
    }

    private void enter(Section next, int number) {
        if (section == Section.INPUT) {
            List<Candidate> cases = Statements.find(input);
            cases.forEach(candidate -> found.add(candidate.doubtful(false)));
            if (cases.isEmpty()) {
                found.add(Candidate.broken(inputLine, Finder.MESSAGES.message("console")));
            }
            input.clear();
        }
        section = next;
        inputLine = number;
    }
}
