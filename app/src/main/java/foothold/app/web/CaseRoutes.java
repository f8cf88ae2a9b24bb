package foothold.app.web;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.cases.Entry;
import foothold.app.explain.game.Ply;
import foothold.grid.Direction;
import java.util.List;
import java.util.Map;

/** The routes that take either problem. */
final class CaseRoutes {
    static final int MOST_CASES = 100;

    private record Cases(List<Object> cases, boolean more) {}

    /** Each argument is JSON inside a string, since JavaScript would round a large k. */
    private record Found(String problem, Map<String, String> arguments, String judgeForm) {}

    private CaseRoutes() {}

    static Reply cases(Request request) {
        List<Entry> entries = request.entries(MOST_CASES + 1);
        List<Direction> moves = request.moves();
        List<Object> cases = entries.stream()
                .limit(MOST_CASES)
                .map(entry -> describe(entry, moves))
                .toList();
        return new Reply.Now(new Cases(cases, entries.size() > MOST_CASES));
    }

    private static Object describe(Entry entry, List<Direction> moves) {
        if (entry instanceof Entry.Valid valid) {
            Case value = valid.value();
            if (value instanceof Case.OfPlatforms game) {
                Ply.play(game.position(), moves); // names the first illegal move of a link
            }
            return new Found(value.problem().toString(), CaseWriter.arguments(value), CaseWriter.judgeForm(value));
        }
        return Fault.of((Entry.Invalid) entry);
    }

    static Reply explain(Request request) {
        Case value = request.onlyCase();
        return value instanceof Case.OfPlatforms game
                ? GameRoutes.explain(game.position(), request.moves())
                : MazeRoutes.explain(((Case.OfMaze) value).maze());
    }
}
