package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Knows an input that has a whole object on a line, at most a title from its start. Each line is then a case or an error. */
final class JsonLines implements Form {
    private static final Pattern KEY = Pattern.compile("[\\s\\[{]*+\"[^\"]*+\"\\s*+:");

    private boolean begun;
    private boolean ruledOut;

    static boolean hasKey(Line line) {
        return KEY.matcher(line.code()).lookingAt();
    }

    /** Keeps it from beginning, in an input that has begun in another form or is commented out. */
    void ruleOut() {
        ruledOut = true;
    }

    boolean hasBegun() {
        return begun;
    }

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        String code = lines.peek(0).code().strip();
        if (!begun) {
            return !ruledOut && (!code.isEmpty() || lines.peek(0).isFence()) && begin(lines, found);
        }
        if (code.equals("{") || code.equals("[")) {
            int end = 1;
            while (lines.peek(end).exists() && !isRecord(lines.peek(end).code())) {
                end++;
            }
            readRecord(lines.take(end), found);
        } else {
            readRecord(lines.take(1), found);
        }
        return true;
    }

    private boolean begin(Lines lines, Consumer<Candidate> found) {
        int first = 0;
        for (int titles = 0;
                !isRecord(
                        first == 0
                                ? lines.peek(0).code().strip()
                                : lines.peek(first).code());
                first++) {
            String code = lines.peek(first).code().strip();
            titles += code.isEmpty() || code.startsWith("{\"") ? 0 : 1;
            boolean holdsWhatFollows = code.equals("{")
                    || lines.peek(first).isFence()
                    || (!code.startsWith("{") && code.matches(".*[\\[(=,]"));
            ruledOut = holdsWhatFollows
                    || Header.of(code).isPresent()
                    || titles >= Finder.LONGEST_TITLE
                    || !lines.peek(first).exists();
            if (ruledOut) {
                return false;
            }
        }
        begun = true;
        List<Line> before = lines.take(first);
        List<Candidate> cases = new ArrayList<>();
        Finder.find(Lines.of(before), false, cases::add);
        if (!cases.isEmpty() && cases.stream().allMatch(Candidate::isComplete)) {
            cases.forEach(found);
        } else {
            before.forEach(line -> readRecord(List.of(line), found));
        }
        return true;
    }

    /** A whole object. The parts of another are indented. */
    private static boolean isRecord(String code) {
        int depth = 0;
        for (int i = 0; i < code.length() && code.startsWith("{"); i++) {
            depth += code.charAt(i) == '{' ? 1 : code.charAt(i) == '}' ? -1 : 0;
        }
        return depth == 0 && code.startsWith("{") && code.stripTrailing().endsWith("}") && code.contains(":");
    }

    private static void readRecord(List<Line> record, Consumer<Candidate> found) {
        if (!record.get(0).code().isBlank()) {
            FreeText.meantAsCases(record, Candidate.at(record.get(0).number()).broken("record"))
                    .forEach(found);
        }
    }
}
