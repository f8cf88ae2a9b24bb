package foothold.app.web.routes;

import static foothold.app.cases.JsonLine.writeObjects;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.cases.Entry;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.game.Ply;
import foothold.app.text.Language;
import foothold.app.web.routes.RouteResult.Done;
import foothold.grid.Direction;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The routes that take either problem. */
final class CaseRoutes {
    private static final int MOST_CASES = 100;

    private CaseRoutes() {}

    static RouteResult cases(Question question) {
        List<Entry> entries = question.entries(MOST_CASES + 1);
        List<Entry> listed = entries.stream().limit(MOST_CASES).toList();
        List<Direction> moves = question.moves();
        List<Function<Language, Fields>> cases =
                listed.stream().map(entry -> read(entry, moves)).toList();
        return Done.of(question.worded(language -> json -> {
            writeObjects(json, "cases", cases, each -> each.apply(language));
            json.writeBooleanField("more", entries.size() > MOST_CASES);
        }));
    }

    private static Function<Language, Fields> read(Entry entry, List<Direction> moves) {
        if (!(entry instanceof Entry.Valid valid)) {
            return language -> invalid((Entry.Invalid) entry, language);
        }
        Fields fields = valid(valid.value(), moves)
                .and(valid.result()
                        .map(result -> StatedResult.of(valid.value(), result))
                        .orElse(Fields.NONE));
        return language -> fields;
    }

    /** Each argument is JSON inside a string, since JavaScript would round a large k. */
    private static Fields valid(Case value, List<Direction> moves) {
        value.match(start -> Ply.play(start, moves), maze -> List.of()); // names the first illegal move of a link
        return json -> {
            json.writeStringField("problem", value.problem().toString());
            json.writeObjectFieldStart("arguments");
            for (Map.Entry<String, String> argument :
                    CaseWriter.arguments(value).entrySet()) {
                json.writeStringField(argument.getKey(), argument.getValue());
            }
            json.writeEndObject();
            json.writeStringField("judgeForm", CaseWriter.judgeForm(value));
        };
    }

    /** The reason is the error without its place, for a case that came from a link and so has no lines. */
    static Fields invalid(Entry.Invalid bad, Language language) {
        return StatusLines.errorField(bad.located(bad.cause()), language)
                .and(json -> json.writeStringField("reason", bad.cause().in(language)));
    }

    static RouteResult explain(Question question) {
        return question.onlyCase()
                .match(start -> GameRoutes.explain(start, question), maze -> MazeRoutes.explain(maze, question));
    }
}
