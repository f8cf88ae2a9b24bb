package foothold.app.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import foothold.app.explain.Words;
import foothold.app.explain.game.Ending;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.Ply;
import foothold.app.explain.game.RatedMove;
import foothold.app.explain.game.Review;
import foothold.app.explain.game.TreeNode;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The routes of the platform game. Each record here is the JSON of the explanation that it is made from: the fields of
 * {@code explain --json}, under the same names, and then what the page needs to draw them.
 */
final class GameRoutes {
    private record Step(Player player, Direction move, Cell from, Cell to) {
        static Step of(Ply ply) {
            return new Step(ply.player(), ply.move(), ply.from(), ply.to());
        }

        static List<Step> all(List<Ply> game) {
            return game.stream().map(Step::of).toList();
        }
    }

    private record End(Player loser, Ending.Cause cause, Message label, Message words) {
        static End of(Ending ending) {
            return new End(ending.loser(), ending.cause(), ending.label(), ending.words());
        }

        static @Nullable End at(Position position) {
            return Ending.of(position).map(End::of).orElse(null);
        }
    }

    /** A moment of a game. Only its solution needs a search. */
    private record Moment(
            List<Step> played,
            Player mover,
            List<Step> legalMoves,
            @Nullable End ending,
            @Nullable Solution solution) {
        static Moment of(List<Ply> game, Position position, @Nullable Solution solution) {
            List<Step> legalMoves = position.legalMoves().stream()
                    .map(move -> Step.of(Ply.play(position, List.of(move)).get(0)))
                    .toList();
            return new Moment(Step.all(game), position.mover(), legalMoves, End.at(position), solution);
        }
    }

    private record Solution(
            int answer,
            Player winner,
            List<Judged> moves,
            String line,
            List<Step> steps,
            End ending,
            Message headline,
            Message parity,
            Message reason) {
        static Solution of(GameExplanation why) {
            return new Solution(
                    why.outcome().length(),
                    why.outcome().winner(),
                    why.moves().stream().map(Judged::of).toList(),
                    why.letters(),
                    Step.all(why.line()),
                    End.of(why.ending()),
                    why.headline(),
                    why.parity(),
                    why.reason());
        }
    }

    private record Judged(
            Direction move, @JsonUnwrapped Outcome outcome, boolean best, Message words, Message standing) {
        static Judged of(RatedMove rated) {
            return new Judged(rated.move(), rated.outcome(), rated.best(), rated.words(), rated.standing());
        }
    }

    private record Reviewed(List<ReviewedMove> review, Message summary) {
        static Reviewed of(Review review) {
            return new Reviewed(review.moves().stream().map(ReviewedMove::of).toList(), review.summary());
        }
    }

    private record ReviewedMove(
            @JsonUnwrapped Step step,
            @JsonUnwrapped Outcome outcome,
            @Nullable String mistake,
            @Nullable Better better,
            Message words) {
        static ReviewedMove of(Review.Move move) {
            return new ReviewedMove(
                    Step.of(move.ply()),
                    move.outcome(),
                    move.mistake().map(Review.Mistake::kind).orElse(null),
                    move.mistake().map(Better::of).orElse(null),
                    move.words());
        }
    }

    private record Better(Direction move, @JsonUnwrapped Outcome outcome) {
        static Better of(Review.Mistake mistake) {
            return new Better(mistake.better(), mistake.outcome());
        }
    }

    private record Branch(Node node, List<Node> children, Message scoring) {
        static Branch of(Position root, TreeNode node) {
            List<Node> children =
                    node.children().stream().map(child -> Node.of(root, child)).toList();
            return new Branch(Node.of(root, node), children, node.scoring());
        }
    }

    private record Node(
            @Nullable Direction move,
            boolean best,
            Player mover,
            @JsonUnwrapped Outcome outcome,
            int score,
            @Nullable End ending,
            String play,
            List<Step> played,
            String level,
            Message words) {
        static Node of(Position root, TreeNode node) {
            return new Node(
                    node.move().orElse(null),
                    node.best(),
                    node.position().mover(),
                    node.outcome(),
                    node.score(),
                    End.at(node.position()),
                    Words.letters(node.path()),
                    Step.all(Ply.play(root, node.path())),
                    node.level(),
                    node.words());
        }
    }

    private GameRoutes() {}

    static Reply explain(Position start, List<Direction> moves) {
        List<Ply> game = Ply.play(start, moves);
        Position position = Ply.end(start, game);
        return Reply.searching(
                start,
                Optional.of(Moment.of(game, position, null)),
                analyst -> analyst.explain(position),
                why -> Moment.of(game, position, Solution.of(why)));
    }

    static Reply review(Request request) {
        Position start = request.position();
        List<Direction> moves = request.moves();
        return Reply.searching(start, Optional.empty(), analyst -> analyst.review(start, moves), Reviewed::of);
    }

    static Reply tree(Request request) {
        Position root = request.position();
        List<Direction> path = request.moves();
        return Reply.searching(
                root, Optional.empty(), analyst -> analyst.expand(root, path), node -> Branch.of(root, node));
    }
}
