package foothold.app.web;

import static foothold.app.web.BoardServer.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.explain.game.Analyst;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Ply;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.svg.Pictures;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.grid.Direction;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The pictures of {@code explain --svg}. Each comes inside JSON, since a hard board's progress goes before it. */
final class PictureRoute {
    private static final BigInteger DEEPEST = BigInteger.valueOf(MinimaxTree.MAX_NODES);

    private record Picture(Message svg) {}

    private PictureRoute() {}

    static Reply picture(Request request) {
        Case value = request.onlyCase();
        if (value instanceof Case.OfMaze walk) {
            MazeExplanation why = MazeExplanation.of(walk.maze());
            return new Reply.Now(new Picture(language -> Pictures.of(why, language)));
        }
        Position start = ((Case.OfPlatforms) value).position();
        List<Direction> moves = request.moves();
        Position reached = Ply.end(start, Ply.play(start, moves));
        int depth = request.number("depth").orElse(BigInteger.TWO).min(DEEPEST).intValue();
        String view = request.parameter("view").orElse("line");
        return switch (view) {
            case "line" -> drawing(start, analyst -> analyst.explain(reached), Pictures::of);
            case "review" -> drawing(start, analyst -> analyst.review(start, moves), Pictures::of);
            case "tree" -> drawing(start, analyst -> analyst.tree(reached, depth), Pictures::of);
            default -> throw MESSAGES.error("parameter.view", view);
        };
    }

    private static <T> Reply drawing(
            Position board, Function<Analyst, Result<T>> search, BiFunction<T, Language, String> draw) {
        return Reply.searching(
                board, Optional.empty(), search, found -> new Picture(language -> draw.apply(found, language)));
    }
}
