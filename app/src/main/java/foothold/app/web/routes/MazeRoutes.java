package foothold.app.web.routes;

import static foothold.app.cases.JsonLine.writeObjects;
import static foothold.app.web.routes.Routes.MESSAGES;

import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.Words;
import foothold.app.explain.compare.Comparison.Status;
import foothold.app.explain.json.ExplanationJson;
import foothold.app.explain.maze.Leg;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.MazeSearch;
import foothold.app.explain.maze.MazeSearch.Fate;
import foothold.app.explain.maze.MazeSearch.Method;
import foothold.app.explain.maze.NumberedWalk;
import foothold.app.explain.maze.Part;
import foothold.app.explain.maze.Turn;
import foothold.app.text.Language;
import foothold.app.text.UserError;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.RouteResult.LongWork;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.maze.Walk;
import foothold.maze.Walks;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The routes of the maze. A number that can pass 2^53 is sent as a string. */
final class MazeRoutes {
    static final int MOST_EVENTS = 10_000;

    /** Enough for any walk on the largest grid that the page draws, 100 by 100. */
    private static final int MOST_LEGS = 20_000;

    private static final int MOST_LETTERS = 1_000_000;
    private static final int BRIEF_NODES = 50_000;
    private static final int BRIEF_STEPS = 100;
    private static final int BRIEF_CELLS = 2_500;

    private MazeRoutes() {}

    static RouteResult explain(Maze maze, Question question) {
        MazeExplanation why = MazeExplanation.of(maze);
        Fields answer = why.answer() instanceof Walk walk && walk.length() > MOST_LETTERS
                ? Fields.NONE
                : json -> json.writeStringField("answer", why.answer().text());
        return Done.of(answer.and(question.worded(language -> explanation(why, language))));
    }

    private static Fields explanation(MazeExplanation why, Language language) {
        return json -> {
            json.writeBooleanField("possible", why.answer() instanceof Walk);
            json.writeStringField("letters", why.letters());
            if (why.notation().isPresent()) {
                json.writeStringField("notation", why.notation().get().in(language));
            }
            json.writeStringField("reason", why.reason().in(language));
            writeObjects(json, "parts", why.parts(), part -> part(part, language));
            writeObjects(json, "legs", why.legs().limit(MOST_LEGS).toList(), MazeRoutes::leg);
            writeObjects(json, "turns", why.turns().limit(MOST_LEGS).toList(), turn -> turn(turn, language));
        };
    }

    private static Fields part(Part part, Language language) {
        return json -> {
            json.writeStringField("part", Words.camelCase(part.kind()));
            json.writeStringField("label", part.kind().label().in(language));
            json.writeStringField("letters", part.letters());
            json.writeStringField("length", Long.toString(part.length()));
            json.writeStringField("words", part.words().in(language));
        };
    }

    private static Fields leg(Leg leg) {
        return json -> {
            json.writeStringField("part", Words.camelCase(leg.part()));
            json.writeStringField("letters", leg.run().letters());
            json.writeStringField("times", Long.toString(leg.run().times()));
        };
    }

    private static Fields turn(Turn turn, Language language) {
        return json -> {
            json.writeStringField("number", Long.toString(turn.number()));
            json.writeArrayFieldStart("refused");
            for (Turn.Refusal refusal : turn.refused()) {
                json.writeString(refusal.words().in(language));
            }
            json.writeEndArray();
        };
    }

    static RouteResult walks(Question question) {
        Maze maze = question.maze();
        Optional<BigInteger> nth = question.number("nth");
        return counting(maze, () -> nth.isPresent() ? walk(numbered(maze, nth.get())) : count(maze, question));
    }

    /** Answers with what needs the maze's walks to be counted. */
    static RouteResult counting(Maze maze, Supplier<Fields> answer) {
        boolean brief =
                maze.steps() <= BRIEF_STEPS && (!maze.hasWalls() || maze.rows() * (long) maze.columns() <= BRIEF_CELLS);
        return brief ? Done.of(answer.get()) : new LongWork(Optional::empty, solver -> Done.of(answer.get()));
    }

    /** Returns the count, or the limit that the maze is past. */
    private static Fields count(Maze maze, Question question) {
        try {
            BigInteger count = Walks.count(maze);
            return json -> json.writeStringField("count", count.toString());
        } catch (InvalidCaseException pastLimit) {
            return question.worded(language -> json ->
                    json.writeStringField("limit", UserError.of(pastLimit).in(language)));
        }
    }

    static NumberedWalk numbered(Maze maze, BigInteger nth) {
        return new NumberedWalk(maze, nth, Walks.nth(maze, nth).orElseThrow(() -> MESSAGES.error("walks.fewer", nth)));
    }

    private static Fields walk(NumberedWalk numbered) {
        return json -> {
            json.writeStringField("nth", numbered.number().toString());
            json.writeStringField("walk", numbered.walk().text());
        };
    }

    static RouteResult searches(Question question) {
        return searching(question.maze(), searches -> question.worded(language -> sideBySide(searches, language)));
    }

    /** Answers with the {@code shape} of the three searches. */
    static RouteResult searching(Maze maze, Function<List<MazeSearch>, Fields> shape) {
        List<MazeSearch> brief = run(maze, BRIEF_NODES);
        return brief.stream().allMatch(search -> Status.of(search) == Status.FINISHED)
                ? Done.of(shape.apply(brief))
                : new LongWork(Optional::empty, solver -> Done.of(shape.apply(run(maze, MazeSearch.MAX_NODES))));
    }

    private static List<MazeSearch> run(Maze maze, int nodeBudget) {
        return Stream.of(Method.BREADTH_FIRST, Method.DEPTH_FIRST, Method.BOTH_CUTS)
                .map(method -> MazeSearch.run(maze, method, nodeBudget, MOST_EVENTS))
                .toList();
    }

    private static Fields sideBySide(List<MazeSearch> searches, Language language) {
        MazeSearch pruned = searches.get(searches.size() - 1);
        return json -> {
            writeObjects(json, "searches", searches, search -> search(search, language));
            json.writeObjectFieldStart("fates");
            for (Fate fate : Fate.values()) {
                json.writeStringField(Words.camelCase(fate), pruned.words(fate).in(language));
            }
            json.writeEndObject();
        };
    }

    private static Fields search(MazeSearch search, Language language) {
        return json -> {
            json.writeStringField("method", Words.camelCase(search.method()));
            json.writeStringField("label", search.method().label().in(language));
            json.writeNumberField("nodes", search.nodes());
            json.writeStringField("status", Words.camelCase(Status.of(search)));
            json.writeBooleanField("found", search.found());
            json.writeArrayFieldStart("trace");
            for (MazeSearch.Event event : search.trace()) {
                json.writeStartArray();
                ExplanationJson.writeCell(json, event.cell());
                json.writeNumber(event.depth());
                json.writeString(Words.camelCase(event.fate()));
                json.writeEndArray();
            }
            json.writeEndArray();
        };
    }
}
