package foothold.app.web;

import static foothold.app.web.BoardServer.MESSAGES;

import com.fasterxml.jackson.annotation.JsonFormat;
import foothold.app.explain.Words;
import foothold.app.explain.compare.Comparison.Status;
import foothold.app.explain.maze.Leg;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.MazeSearch;
import foothold.app.explain.maze.MazeSearch.Fate;
import foothold.app.explain.maze.MazeSearch.Method;
import foothold.app.explain.maze.Part;
import foothold.app.explain.maze.Turn;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import foothold.grid.Cell;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.maze.Walk;
import foothold.maze.Walks;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes of the maze. A number that can pass 2^53 is sent as a string. */
final class MazeRoutes {
    /** Enough for any walk on the largest grid that the page draws, 100 by 100. */
    private static final int MOST_LEGS = 20_000;

    private static final int MOST_EVENTS = 10_000;
    private static final int BRIEF_NODES = 50_000;
    private static final int BRIEF_STEPS = 100;
    private static final int BRIEF_CELLS = 2_500;

    private record Why(
            boolean possible,
            String letters,
            Message reason,
            List<WalkPart> parts,
            List<WalkLeg> legs,
            List<WalkTurn> turns) {}

    private record WalkPart(Part.Kind part, Message label, String letters, Message words) {
        static WalkPart of(Part part) {
            return new WalkPart(part.kind(), part.kind().label(), part.letters(), part.words());
        }
    }

    private record WalkLeg(Part.Kind part, String letters, String times) {
        static WalkLeg of(Leg leg) {
            return new WalkLeg(
                    leg.part(), leg.run().letters(), Long.toString(leg.run().times()));
        }
    }

    private record WalkTurn(String number, List<Message> refused) {
        static WalkTurn of(Turn turn) {
            return new WalkTurn(
                    Long.toString(turn.number()),
                    turn.refused().stream().map(Turn.Refusal::words).toList());
        }
    }

    private record Searches(List<Search> searches, Map<String, Message> fates) {}

    private record Search(Method method, Message label, long nodes, Status status, boolean found, List<Event> trace) {
        static Search of(MazeSearch search) {
            List<Event> trace = search.trace().stream()
                    .map(event -> new Event(event.cell(), event.depth(), event.fate()))
                    .toList();
            boolean found =
                    search.answer().filter(text -> !text.equals("impossible")).isPresent();
            return new Search(
                    search.method(), search.method().label(), search.nodes(), Status.of(search), found, trace);
        }
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private record Event(Cell cell, int depth, Fate fate) {}

    /** A count, or the limit that the maze is past. */
    private record Count(@Nullable String count, @Nullable Message limit) {}

    private record Numbered(String nth, String walk) {}

    private MazeRoutes() {}

    static Reply explain(Maze maze) {
        MazeExplanation why = MazeExplanation.of(maze);
        return new Reply.Now(new Why(
                why.answer() instanceof Walk,
                why.letters(),
                why.reason(),
                why.parts().stream().map(WalkPart::of).toList(),
                why.legs().limit(MOST_LEGS).map(WalkLeg::of).toList(),
                why.turns().limit(MOST_LEGS).map(WalkTurn::of).toList()));
    }

    static Reply walks(Request request) {
        Maze maze = request.maze();
        Optional<BigInteger> nth = request.number("nth");
        Supplier<Object> work = () -> nth.isPresent() ? walk(maze, nth.get()) : count(maze);
        boolean brief =
                maze.steps() <= BRIEF_STEPS && (!maze.hasWalls() || maze.rows() * (long) maze.columns() <= BRIEF_CELLS);
        return brief ? new Reply.Now(work.get()) : new Reply.Later(Optional.empty(), solver -> work.get());
    }

    private static Count count(Maze maze) {
        try {
            return new Count(Walks.count(maze).toString(), null);
        } catch (InvalidCaseException pastLimit) {
            return new Count(null, UserError.of(pastLimit));
        }
    }

    private static Numbered walk(Maze maze, BigInteger nth) {
        Walk walk = Walks.nth(maze, nth).orElseThrow(() -> MESSAGES.error("walks.fewer", nth));
        return new Numbered(nth.toString(), walk.text());
    }

    static Reply searches(Request request) {
        Maze maze = request.maze();
        Searches brief = search(maze, BRIEF_NODES);
        return brief.searches().stream().allMatch(search -> search.status() == Status.FINISHED)
                ? new Reply.Now(brief)
                : new Reply.Later(Optional.empty(), solver -> search(maze, MazeSearch.MAX_NODES));
    }

    private static Searches search(Maze maze, int nodeBudget) {
        Map<String, Message> fates = new LinkedHashMap<>();
        for (Fate fate : Fate.values()) {
            fates.put(Words.camelCase(fate), fate.words());
        }
        List<Search> searches = Stream.of(Method.BREADTH_FIRST, Method.DEPTH_FIRST, Method.BOTH_CUTS)
                .map(method -> Search.of(MazeSearch.run(maze, method, nodeBudget, MOST_EVENTS)))
                .toList();
        return new Searches(searches, fates);
    }
}
