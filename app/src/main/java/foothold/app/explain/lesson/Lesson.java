package foothold.app.explain.lesson;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.compare.Comparison;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Review;
import foothold.app.explain.json.ExplanationJson;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.svg.Pictures;
import foothold.app.explain.terminal.ComparisonText;
import foothold.app.explain.terminal.GameText;
import foothold.app.explain.terminal.MazeText;
import foothold.app.explain.terminal.Screen;
import foothold.app.explain.terminal.TreeText;
import foothold.app.text.Language;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import foothold.platforms.Player;
import foothold.platforms.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What {@code explain} shows for one case.
 *
 * @param <T> the type of the case's answer
 */
public final class Lesson<T> {
    /** One explanation in each of the forms that it has. */
    record Section(Consumer<Screen> text, Fields json, Optional<Function<Language, String>> picture) {
        static Section of(GameExplanation game) {
            return new Section(
                    screen -> GameText.print(game, screen),
                    ExplanationJson.of(game, move -> Fields.NONE),
                    Optional.of(language -> Pictures.of(game, language)));
        }

        static Section of(Review review) {
            return new Section(
                    screen -> GameText.print(review, screen),
                    ExplanationJson.of(review, move -> Fields.NONE),
                    Optional.of(language -> Pictures.of(review, language)));
        }

        static Section of(MinimaxTree tree) {
            return new Section(
                    screen -> TreeText.print(tree, screen),
                    ExplanationJson.of(tree),
                    Optional.of(language -> Pictures.of(tree, language)));
        }

        static Section of(MazeExplanation maze) {
            return new Section(
                    screen -> MazeText.print(maze, screen),
                    Fields.NONE,
                    Optional.of(language -> Pictures.of(maze, language)));
        }

        static Section of(Comparison comparison) {
            return new Section(
                    screen -> ComparisonText.print(comparison, screen),
                    ExplanationJson.of(comparison),
                    Optional.empty());
        }

        /** Returns what stands for a game's explanation when there was no time for it. */
        static Section of(Player mover, Result<Outcome> answer, List<MoveOutcome> provedMoves) {
            return new Section(
                    screen -> GameText.print(mover, answer, provedMoves, screen),
                    ExplanationJson.of(provedMoves),
                    Optional.empty());
        }
    }

    private final T answer;
    private final long nanos;
    private final List<Section> sections;
    private final boolean complete;

    Lesson(T answer, long nanos, List<Section> sections, boolean complete) {
        this.answer = answer;
        this.nanos = nanos;
        this.sections = List.copyOf(sections);
        this.complete = complete;
    }

    public T answer() {
        return answer;
    }

    /** Returns the time that the answer took, with a board's moves and best line. */
    public long nanos() {
        return nanos;
    }

    /** Returns whether there was time for every section that was asked for. */
    public boolean isComplete() {
        return complete;
    }

    public void print(Screen screen) {
        sections.forEach(section -> section.text().accept(screen));
    }

    /** Adds each section's fields to the object that {@code json} has open. */
    public void writeFields(JsonGenerator json) throws IOException {
        for (Section section : sections) {
            section.json().writeTo(json);
        }
    }

    /** Returns the SVG of the last section that has one, unless the one that was wanted ran out of time. */
    public Optional<String> picture(Language language) {
        return sections.stream()
                .flatMap(section -> section.picture().stream())
                .reduce((earlier, later) -> later)
                .filter(last -> complete)
                .map(last -> last.apply(language));
    }
}
