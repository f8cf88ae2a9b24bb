package foothold.app.cases.find;

import foothold.app.cases.syntax.Comments;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Markup;
import foothold.app.cases.syntax.SyntaxError;
import foothold.app.text.Bundle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the candidates in a text. Each reader takes the lines that are its own and leaves them blank for the next: the
 * run console, drawings, tables with a header, and last the statements of code and prose.
 */
public final class Finder {
    static final Bundle MESSAGES = new Bundle("foothold.app.cases.find.messages");

    /** How often comment marks are taken off, since commented-out text may have been commented out before. */
    private static final int COMMENT_LAYERS = 2;

    private Finder() {}

    /**
     * Returns the live candidates in order; if there are none, those in comments; failing that, the likeliest doubtful
     * one, if any.
     *
     * @param wantsMap whether the start, the exit or k is given apart, so that a drawing need not have it
     */
    public static List<Candidate> inText(List<Line> text, boolean wantsMap) {
        List<Candidate> found = new ArrayList<>();
        try {
            if (isJson(text)) {
                return best(Statements.find(Comments.mark(text)));
            }
            List<Line> lines = Markup.strip(text);
            for (int layer = 0; layer <= COMMENT_LAYERS; layer++) {
                lines = Comments.mark(lines);
                findLive(lines, wantsMap, found);
                if (!found.stream().allMatch(Candidate::isDoubtful)
                        || lines.stream().allMatch(line -> line.comment().isBlank())) {
                    break;
                }
                lines = Comments.uncomment(lines);
            }
        } catch (SyntaxError error) {
            return List.of(Candidate.broken(error.line(), error.reason()));
        }
        return best(found);
    }

    /** Returns the candidates on one line of JSON Lines. There are none only if it is blank or a comment. */
    public static List<Candidate> inRecord(Line record) {
        List<Line> lines = Comments.mark(List.of(record));
        String code = lines.get(0).code().strip();
        if (code.isEmpty() || code.startsWith("```")) {
            return List.of();
        }
        try {
            List<Candidate> found = best(Statements.find(lines));
            return found.isEmpty() ? List.of(Candidate.broken(record.number(), MESSAGES.message("record"))) : found;
        } catch (SyntaxError error) {
            return List.of(Candidate.broken(error.line(), error.reason()));
        }
    }

    /** Returns whether {@code line} means nothing without the lines below: a table's header, or a lone bracket. */
    public static boolean opensBlock(Line line) {
        String text = line.text().strip();
        return text.equals("{")
                || text.equals("[")
                || (!text.startsWith("{") && Header.of(text).isPresent());
    }

    /** JSON's strings may hold anything, so no other reader must see them. */
    private static boolean isJson(List<Line> lines) {
        List<String> texts = lines.stream()
                .map(line -> line.text().strip())
                .filter(text -> !text.isEmpty())
                .toList();
        return texts.stream().anyMatch(text -> text.contains("\":"))
                && texts.get(0).matches("[\\[{].*")
                && texts.get(texts.size() - 1).matches(".*[]}]")
                && texts.stream().allMatch(text -> "[]{}\",-0123456789".indexOf(text.charAt(0)) >= 0);
    }

    private static void findLive(List<Line> lines, boolean wantsMap, List<Candidate> found) {
        found.addAll(RunConsole.take(lines));
        found.addAll(Drawings.take(lines, wantsMap));
        found.addAll(Tables.take(lines));
        found.addAll(Statements.find(lines));
    }

    private static List<Candidate> best(List<Candidate> found) {
        List<Candidate> sure = new ArrayList<>(found);
        sure.removeIf(Candidate::isDoubtful);
        sure.sort(Comparator.comparingInt(Candidate::line));
        return sure.isEmpty()
                ? found.stream()
                        .max(Comparator.comparingInt(doubt -> doubt.arguments().size()))
                        .stream()
                        .toList()
                : sure;
    }
}
