package foothold.app.web;

import foothold.app.explain.Ending;
import foothold.app.explain.GameExplanation;
import foothold.app.explain.Ply;
import foothold.app.explain.Review;
import foothold.app.explain.TreeNode;
import foothold.app.explain.Verdict;
import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The routes of the platform game. Each record here is the JSON of the explanation that it is made from. */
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
            Player winner,
            int length,
            Message headline,
            Message parity,
            Message reason,
            List<Judged> verdicts,
            List<Step> line,
            End ending) {
        static Solution of(GameExplanation why) {
            return new Solution(
                    why.outcome().winner(),
                    why.outcome().length(),
                    why.headline(),
                    why.parity(),
                    why.reason(),
                    why.moves().stream().map(Judged::of).toList(),
                    Step.all(why.line()),
                    End.of(why.ending()));
        }
    }

    private record Judged(Direction move, boolean wins, int length, boolean best, Message words, Message standing) {
        static Judged of(Verdict verdict) {
            int length = verdict.outcome().length();
            return new Judged(
                    verdict.move(), verdict.wins(), length, verdict.best(), verdict.words(), verdict.standing());
        }
    }

    private record Reviewed(Message summary, List<ReviewedMove> moves) {
        static Reviewed of(Review review) {
            return new Reviewed(
                    review.summary(),
                    review.moves().stream().map(ReviewedMove::of).toList());
        }
    }

    private record ReviewedMove(Step step, @Nullable Direction better, Message words) {
        static ReviewedMove of(Review.Move move) {
            Direction better = move.mistake().map(Review.Mistake::better).orElse(null);
            return new ReviewedMove(Step.of(move.ply()), better, move.words());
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
            String play,
            List<Step> played,
            Player mover,
            String level,
            Player winner,
            String score,
            Message words,
            boolean best,
            @Nullable End ending) {
        static Node of(Position root, TreeNode node) {
            return new Node(
                    Words.letters(node.path()),
                    Step.all(Ply.play(root, node.path())),
                    node.position().mover(),
                    node.level(),
                    node.outcome().winner(),
                    node.signedScore(),
                    node.words(),
                    node.best(),
                    End.at(node.position()));
        }
    }

    private GameRoutes() {}

    static Reply explain(Position start, List<Direction> moves) {
        List<Ply> game = Ply.play(start, moves);
        Position position = Ply.end(start, game);
        return Reply.searching(
                start,
                Optional.of(Moment.of(game, position, null)),
                solver -> GameExplanation.of(position, solver),
                why -> Moment.of(game, position, Solution.of(why)));
    }

    static Reply review(Request request) {
        Position start = request.position();
        List<Direction> moves = request.moves();
        return Reply.searching(start, Optional.empty(), solver -> Review.of(start, moves, solver), Reviewed::of);
    }

    static Reply tree(Request request) {
        Position root = request.position();
        List<Direction> path = request.moves();
        return Reply.searching(
                root, Optional.empty(), solver -> TreeNode.expand(root, path, solver), node -> Branch.of(root, node));
    }
}
