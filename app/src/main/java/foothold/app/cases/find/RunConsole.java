package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the judge's run console, and the report of {@code check}. Only the input and the expected value count: the
 * outcome holds the user's wrong answer, and the output is whatever they printed.
 */
final class RunConsole {
    private static final String KOREAN = "(?<input>입력 ?값)|(?<expected>기[댓대] ?값)|(?<outcome>실행 ?결과)|출력";
    private static final Pattern NEXT_TEST = Pattern.compile("[\\s|*]*+(테스트|Test) ?(\\d+[\\s|*]*+|결과.*|[Rr]esults?.*)");

    /** How one kind of log marks its sections. A log that has the sign is taken to be of that kind. */
    private enum Style {
        JUDGE("(입력|기[댓대]) ?값[ *]*+[〉>›»⟩》❯]|출력 *〉", "(?:" + KOREAN + ")[ *]*+[〉>›»⟩》❯]\\**"),
        JUDGE_IN_ENGLISH(
                "(Parameters|Input) *〉",
                "(?:(?<input>Parameters|Input)|(?<expected>Return|Expected)|(?<outcome>Result)|Output) *+〉"),
        CHECK(
                "^\\S.*(input|입력) ?\\((board|n), [a-z, ]+\\)$",
                "^(?<input>\\S.*(input|입력) ?\\([a-z, ]+\\)$)|^ +(?<expected>Expected|기댓값):|^ +(?:Yours|실행 결과):"
                        + "|(?<outcome>(?!))"),
        RETYPED("^\\s*실행 ?결과\\s*[:?\\t]", "^\\s*+(?:" + KOREAN + ")\\s*+[:?]?");

        final Pattern sign;
        final Pattern label;

        Style(String sign, String label) {
            this.sign = Pattern.compile(sign);
            this.label = Pattern.compile(label);
        }
    }

    private enum Section {
        NONE,
        INPUT,
        EXPECTED,
        OUTCOME,
        OUTPUT
    }

    private final Pattern labels;
    private final List<Candidate> found = new ArrayList<>();
    private final List<Line> input = new ArrayList<>();
    private Section section = Section.NONE;
    private int inputLine;

    /** Whether the last label had the judge's own arrow, so that one with another in the output is a print. */
    private boolean inJudgesSection;

    /** Whether the comment of several lines that is open was begun by a print, and so is none. */
    private boolean printedComment;

    private RunConsole(Pattern labels) {
        this.labels = labels;
    }

    static List<Candidate> take(List<Line> lines) {
        List<String> wordy = lines.stream()
                .map(Line::code)
                .filter(text -> text.contains("값") || text.contains("결과") || text.contains("〉") || text.endsWith(")"))
                .toList();
        for (Style style : wordy.isEmpty() ? List.<Style>of() : List.of(Style.values())) {
            if (wordy.stream().anyMatch(text -> style.sign.matcher(text).find())) {
                RunConsole console = new RunConsole(style.label);
                lines.replaceAll(line -> console.read(line) ? line.blank() : line);
                console.enter(Section.NONE, 0);
                return console.found;
            }
        }
        return List.of();
    }

    /** Returns whether {@code line} is the log's own. */
    private boolean read(Line line) {
        String text = (line.inBlock() && printedComment ? line.text() : line.code()).replace('|', ' ');
        boolean endsAtBlank = section == Section.OUTCOME || !input.isEmpty();
        if (NEXT_TEST.matcher(text).matches() || (endsAtBlank && text.isBlank())) {
            enter(Section.NONE, line.number());
        }
        int from = 0;
        for (Matcher label = labels.matcher(text); label.find(); ) {
            boolean judges = label.group().contains("〉");
            if (judges || !(section == Section.OUTPUT && inJudgesSection)) {
                add(line.number(), text.substring(from, label.start()));
                enter(sectionOf(label), line.number());
                inJudgesSection = judges;
                from = label.end();
            }
        }
        printedComment = line.inBlock() ? printedComment : section == Section.OUTPUT;
        boolean taken = section != Section.NONE;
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
        if (Tables.unquoted(text).isEmpty() && !text.contains("\"")) {
            return;
        }
        if (section == Section.INPUT) {
            input.add(Line.of(number, text));
        } else if (section == Section.EXPECTED) {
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
