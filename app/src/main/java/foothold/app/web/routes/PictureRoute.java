package foothold.app.web.routes;

import static foothold.app.web.routes.Routes.MESSAGES;

import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.game.Analyst;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Ply;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.svg.Pictures;
import foothold.app.text.Language;
import foothold.app.web.routes.RouteResult.Done;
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

    private PictureRoute() {}

    static RouteResult picture(Question question) {
        return question.onlyCase()
                .match(
                        start -> ofBoard(start, question),
                        maze -> Done.of(svg(Pictures.of(MazeExplanation.of(maze), question.language()))));
    }

    private static RouteResult ofBoard(Position start, Question question) {
        List<Direction> moves = question.moves();
        Position reached = Ply.end(start, Ply.play(start, moves));
        int depth = question.number("depth").orElse(BigInteger.TWO).min(DEEPEST).intValue();
        String view = question.parameter("view").orElse("line");
        Language language = question.language();
        return switch (view) {
            case "line" -> drawing(start, analyst -> analyst.explain(reached), Pictures::of, language);
            case "review" -> drawing(start, analyst -> analyst.review(start, moves), Pictures::of, language);
            case "tree" -> drawing(start, analyst -> analyst.tree(reached, depth), Pictures::of, language);
            default -> throw MESSAGES.error("parameter.view", view);
        };
    }

    private static <T> RouteResult drawing(
            Position board,
            Function<Analyst, Result<T>> search,
            BiFunction<T, Language, String> draw,
            Language language) {
        return BoardSearch.answer(board, Optional.empty(), search, found -> svg(draw.apply(found, language)));
    }

    private static Fields svg(String picture) {
        return json -> json.writeStringField("svg", picture);
    }
}
