package foothold.app.web.routes;

import foothold.app.cases.JsonLine;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.game.Rule;
import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.RouteResult.LongWork;
import foothold.grid.InvalidCaseException;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The list of routes, and the one way to ask them. */
public final class Routes {
    public static final Bundle PAGE_WORDS = new Bundle("foothold.app.web.words");

    static final Bundle MESSAGES = new Bundle("foothold.app.web.routes.messages");

    private static final Map<String, Function<Question, RouteResult>> BY_PATH = Map.ofEntries(
            Map.entry("/api/words", question -> Done.of(question.worded(Routes::pageWords))),
            Map.entry("/api/cases", CaseRoutes::cases),
            Map.entry("/api/explain", CaseRoutes::explain),
            Map.entry("/api/review", GameRoutes::review),
            Map.entry("/api/tree", GameRoutes::tree),
            Map.entry("/api/walks", MazeRoutes::walks),
            Map.entry("/api/searches", MazeRoutes::searches),
            Map.entry("/api/picture", PictureRoute::picture));

    private Routes() {}

    public static Set<String> paths() {
        return BY_PATH.keySet();
    }

    /**
     * Answers briefly, or hands back the long work. Either way a bad case or parameter is an answer, and never thrown.
     *
     * @throws IllegalArgumentException if the question's path is none of {@link #paths}
     */
    public static RouteResult answer(Question question) {
        Function<Question, RouteResult> route = BY_PATH.get(question.path());
        if (route == null) {
            throw new IllegalArgumentException("There is no route " + question.path());
        }
        try {
            RouteResult result = route.apply(question);
            return result instanceof LongWork later ? refusingFaults(later, question.language()) : result;
        } catch (UserError | InvalidCaseException | Question.BadCase fault) {
            return refusal(fault, question.language());
        }
    }

    private static LongWork refusingFaults(LongWork later, Language language) {
        return new LongWork(later.soFar(), solver -> {
            try {
                return later.work().apply(solver);
            } catch (UserError | InvalidCaseException fault) {
                return refusal(fault, language);
            }
        });
    }

    private static Done refusal(RuntimeException fault, Language language) {
        if (fault instanceof Question.BadCase bad) {
            return new Done(JsonLine.text(CaseRoutes.invalid(bad.entry(), language)), true);
        }
        Message error = fault instanceof InvalidCaseException refusal ? UserError.of(refusal) : (UserError) fault;
        return new Done(StatusLines.error(error, language), true);
    }

    /** Returns the line that gives the page its own words. */
    public static String words(Language language) {
        return JsonLine.text(pageWords(language));
    }

    private static Fields pageWords(Language language) {
        ResourceBundle bundle = PAGE_WORDS.in(language);
        return json -> {
            json.writeStringField("language", language == Language.KO ? "ko" : "en");
            json.writeObjectFieldStart("words");
            for (String key : new TreeSet<>(bundle.keySet())) {
                json.writeStringField(key, bundle.getString(key));
            }
            for (Rule rule : Rule.values()) {
                json.writeStringField("rule." + rule.number(), rule.words().in(language));
            }
            json.writeEndObject();
        };
    }
}
