package foothold.app.cli;

import static foothold.app.cli.CaseExplainer.MESSAGES;

import foothold.app.cases.Entry;
import foothold.app.cases.JsonLine;
import foothold.app.explain.Comparison;
import foothold.app.explain.GameExplanation;
import foothold.app.explain.MazeExplanation;
import foothold.app.explain.MinimaxTree;
import foothold.app.explain.Review;
import foothold.app.explain.Words;
import foothold.app.explain.json.ExplanationJson;
import foothold.app.explain.svg.Pictures;
import foothold.app.explain.terminal.ComparisonText;
import foothold.app.explain.terminal.GameText;
import foothold.app.explain.terminal.MazeText;
import foothold.app.explain.terminal.Screen;
import foothold.app.explain.terminal.TreeText;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.Terminal;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What {@code explain} shows for one case.
 *
 * @param complete whether there was time for every section that was asked for
 */
record Lesson(Answer answer, List<Section> sections, boolean complete) {
    /** One explanation in each of the forms that it has. */
    record Section(Consumer<Screen> text, JsonLine.Fields json, Optional<Function<Language, String>> picture) {
        static Section of(GameExplanation game) {
            return new Section(
                    screen -> GameText.print(game, screen),
                    json -> ExplanationJson.write(game, json),
                    Optional.of(language -> Pictures.of(game, language)));
        }

        static Section of(Review review) {
            return new Section(
                    screen -> GameText.print(review, screen),
                    json -> ExplanationJson.write(review, json),
                    Optional.of(language -> Pictures.of(review, language)));
        }

        static Section of(MinimaxTree tree) {
            return new Section(
                    screen -> TreeText.print(tree, screen),
                    json -> ExplanationJson.write(tree, json),
                    Optional.of(language -> Pictures.of(tree, language)));
        }

        static Section of(MazeExplanation maze) {
            return new Section(
                    screen -> MazeText.print(maze, screen),
                    json -> {},
                    Optional.of(language -> Pictures.of(maze, language)));
        }

        static Section of(Comparison comparison) {
            return new Section(
                    screen -> ComparisonText.print(comparison, screen),
                    json -> ExplanationJson.write(comparison, json),
                    Optional.empty());
        }

        /** Returns the line that stands for a game's explanation when there was no time for it. */
        static Section of(Answer bare) {
            Message line =
                    bare instanceof Answer.Proved proved ? Words.outcome(proved.outcome()) : language -> "unknown";
            return new Section(screen -> screen.title(line), json -> {}, Optional.empty());
        }
    }

    void print(Screen screen) {
        sections.forEach(section -> section.text().accept(screen));
    }

    void writeJson(Writer out) {
        JsonLine.write(out, json -> {
            answer.writeFields(json);
            for (Section section : sections) {
                section.json().writeTo(json);
            }
        });
    }

    /** Returns the SVG of the last section that has one, unless the one that was wanted ran out of time. */
    Optional<String> picture(Language language) {
        return sections.stream()
                .flatMap(section -> section.picture().stream())
                .reduce((earlier, later) -> later)
                .filter(last -> complete)
                .map(last -> last.apply(language));
    }

    /** Complains as {@link Answer#verify} does, and if a section ran out of time, and returns the exit code. */
    int verify(Entry.Valid entry, Terminal terminal) {
        int exitCode = answer.verify(entry, terminal);
        if (complete || exitCode == ExitCode.UNPROVED) {
            return exitCode;
        }
        terminal.complain(entry.located(MESSAGES.message("incomplete")));
        return ExitCode.UNPROVED;
    }
}
