package foothold.app.cases.find;

import foothold.app.cases.syntax.Cells;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import foothold.app.cases.syntax.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Knows the judge's run console, and the report of {@code check}. Only the input and the expected value count: the
 * outcome holds the user's wrong answer, and the output is whatever they printed.
 */
final class RunConsole implements Form {
    private static final String KOREAN = "(?<input>입력 ?값)|(?<expected>기[댓대] ?값)|(?<outcome>실행 ?결과)|출력";
    private static final Pattern NEXT_TEST = Pattern.compile("[\\s|*]*+(테스트|Test) ?(\\d+[\\s|*]*+|결과.*|[Rr]esults?.*)");

    /** How far a retyped log's sign may be below its first label. */
    private static final int LONGEST_TEST = 8;

    /** How one kind of log marks its sections. Its labels count only where its sign is near, since prose has them too. */
    private enum Style {
        JUDGE("(입력|기[댓대]) ?값[ *]*+[〉>›»⟩》❯]|출력 *〉", "(?:" + KOREAN + ")[ *]*+[〉>›»⟩》❯]\\**"),
        JUDGE_IN_ENGLISH(
                "(Parameters|Input) *〉",
                "(?:(?<input>Parameters|Input)|(?<expected>Return|Expected)|(?<outcome>Result)|Output) *+〉"),
        CHECK(
                "(input|입력) ?\\((board|n), [a-z, ]+\\)$",
                "^(?<input>\\S.{0,60}(input|입력) ?\\([a-z, ]+\\)$)|^ +(?<expected>Expected|기댓값):|^ +(?:Yours|실행 결과):"
                        + "|(?<outcome>(?!))"),
        RETYPED("^\\s*실행 ?결과\\s*[:?\\t]", "^\\s*+(?:" + KOREAN + ")\\s*+[:?]?");

        final Pattern sign;
        final Pattern label;

        Style(String sign, String label) {
            this.sign = Pattern.compile(sign);
            this.label = Pattern.compile(label);
        }

        boolean beginsAt(Lines lines) {
            return label.matcher(lines.peek(0).code()).find()
                    && IntStream.range(0, LONGEST_TEST)
                            .anyMatch(i -> sign.matcher(lines.peek(i).code()).find());
        }
    }

    private enum Section {
        NONE,
        INPUT,
        EXPECTED,
        OUTCOME,
        OUTPUT
    }

    private Optional<Style> style = Optional.empty();
    private final List<Candidate> cases = new ArrayList<>();
    private final List<Line> input = new ArrayList<>();
    private Section section = Section.NONE;
    private int inputLine;

    /** Whether the last label had the judge's own arrow, so that one with another in the output is a print. */
    private boolean inJudgesSection;

    /** Whether the comment of several lines that is open was begun by a print, and so is none. */
    private boolean printedComment;

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        String code = lines.peek(0).code();
        if (style.isEmpty()
                && (code.contains("값")
                        || code.contains("결과")
                        || code.contains("〉")
                        || code.endsWith("k)")
                        || code.endsWith("bloc)"))) {
            style = Stream.of(Style.values())
                    .filter(each -> each.beginsAt(lines))
                    .findFirst();
        }
        int taken = 0;
        for (; style.isPresent() && lines.peek(0).exists() && read(lines.peek(0), style.get().label); taken++) {
            lines.take(1);
        }
        enter(Section.NONE, 0);
        cases.forEach(found);
        cases.clear();
        return taken > 0;
    }

    /** Returns whether {@code line} is the log's own. */
    private boolean read(Line line, Pattern labels) {
        String text = (line.inBlock() && printedComment ? line.text() : line.code()).replace('|', ' ');
        boolean endsSection = NEXT_TEST.matcher(text).matches()
                || (text.isBlank() && (section == Section.OUTCOME || !input.isEmpty()));
        if (endsSection) {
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
        boolean taken = section != Section.NONE || endsSection || (line.text().isBlank() && !cases.isEmpty());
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
        if (Cells.unwrapped(text).isEmpty() && !text.contains("\"")) {
            return;
        }
        if (section == Section.INPUT) {
            input.add(Line.of(number, text));
        } else if (section == Section.EXPECTED) {
            StatedResults.offerToLast(cases, Scope.quoted(number, Cells.unwrapped(text)));
            section = Section.NONE;
        }
    }

    private void enter(Section next, int number) {
        if (section == Section.INPUT) {
            cases.addAll(FreeText.meantAsCases(input, Candidate.at(inputLine).broken("console")));
            input.clear();
        }
        section = next;
        inputLine = number;
    }
}
