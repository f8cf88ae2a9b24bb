package foothold.app.cases.find;

import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Lines;
import foothold.app.text.Bundle;
import foothold.app.text.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds the candidates in an input, in one pass. Each line goes to the first {@link Form} that knows it. Those that none
 * knows are {@link FreeText}, which can be read only as a whole, so what is found after it waits for its end.
 */
public final class Finder {
    static final Bundle MESSAGES = new Bundle("foothold.app.cases.find.messages");

    /** Up to this many lines before a table or JSON Lines are only its title, which no later text goes on from. */
    static final int LONGEST_TITLE = 10;

    /** So many rows are a file of cases and no post, so they need not wait for the text around them. */
    private static final int MANY_ROWS = 1000;

    /** How often comment marks are taken off, since commented-out text may have been commented out before. */
    private static final int COMMENT_LAYERS = 2;

    private final Lines lines;
    private final Consumer<Candidate> sink;
    private final Table table = new Table();
    private final JsonLines json = new JsonLines();
    private final List<Form> forms;
    private final FreeText freeText = new FreeText();
    private final List<Line> free = new ArrayList<>();
    private final List<Candidate> waiting = new ArrayList<>();
    private boolean anyCounted;
    private Optional<Candidate> likeliest = Optional.empty();

    private Finder(Lines lines, boolean wantsMap, Consumer<Candidate> sink) {
        this.lines = lines;
        this.sink = sink;
        forms = List.of(
                new HtmlPage(),
                new RunConsole(),
                table,
                new MovingAiMap(),
                new Drawings(wantsMap),
                new PlainBoard(),
                json);
    }

    /**
     * Hands on the live candidates that count, in order; if there are none, those in comments; failing that, the
     * likeliest other one. Returns whether there was any.
     *
     * @param wantsMap whether the start, the exit or k is given apart, so that a drawing need not have it
     */
    public static boolean find(Lines input, boolean wantsMap, Consumer<Candidate> sink) {
        Finder finder = new Finder(input, wantsMap, sink);
        finder.read();
        for (int layer = 0; layer < COMMENT_LAYERS && !finder.anyCounted && finder.sawComments(); layer++) {
            Finder live = finder;
            finder = new Finder(
                    Lines.of(live.lines.passed().stream()
                            .map(Finder::uncommented)
                            .toList()),
                    wantsMap,
                    sink);
            finder.likeliest = live.likeliest;
            finder.json.ruleOut();
            finder.read();
        }
        if (!finder.anyCounted) {
            finder.likeliest.ifPresent(sink);
        }
        return finder.anyCounted || finder.likeliest.isPresent();
    }

    private boolean sawComments() {
        return lines.passed().stream().anyMatch(line -> !line.comment().isBlank());
    }

    /** A remark after code stays a comment. */
    private static Line uncommented(Line line) {
        return line.code().isBlank() || line.inBlock() ? Line.of(line.number(), line.comment()) : line;
    }

    private void read() {
        for (boolean more = true; more; ) {
            try {
                more = lines.peek(0).exists();
            } catch (UserError tooLong) {
                if (!json.hasBegun()) {
                    throw tooLong;
                }
                found(Candidate.at(lines.peek(-1).number() + 1).broken(tooLong));
                continue;
            }
            if (more && !readForm()) {
                addFree(lines.take(1).get(0));
            }
        }
        handOn();
    }

    private boolean readForm() {
        // JSON's strings may hold anything, so no other form may see them.
        for (Form form :
                JsonLines.hasKey(lines.peek(0)) ? List.of(json) : json.hasBegun() ? List.of(table, json) : forms) {
            if (form.read(lines, this::found)) {
                json.ruleOut();
                return true;
            }
        }
        return false;
    }

    private void addFree(Line line) {
        if (free.size() > MANY_ROWS && FreeText.isRow(line) && FreeText.isRow(free.get(free.size() - 1))) {
            handOn();
        }
        free.add(line);
    }

    private void found(Candidate candidate) {
        waiting.add(candidate);
        if (candidate.counts() && (free.size() <= LONGEST_TITLE || json.hasBegun() || waiting.size() > MANY_ROWS)) {
            handOn();
        }
    }

    private void handOn() {
        if (!free.isEmpty()) {
            waiting.addAll(freeText.read(free));
            waiting.sort(Comparator.comparingInt(Candidate::line));
        }
        for (Candidate candidate : waiting) {
            if (candidate.counts()) {
                anyCounted = true;
                sink.accept(candidate);
            } else if (likeliest.isEmpty()
                    || candidate.arguments().size()
                            > likeliest.get().arguments().size()) {
                likeliest = Optional.of(candidate);
            }
        }
        free.clear();
        waiting.clear();
        if (anyCounted) {
            lines.release();
        }
    }
}
