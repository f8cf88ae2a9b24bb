package foothold.app.explain;

import static foothold.app.explain.Words.MESSAGES;

import foothold.app.text.Message;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A played game, finished or not, with each move held against best play. Lengths count from the game's start.
 *
 * @param outcome what best play from the start gives
 */
public record Review(Position start, Outcome outcome, List<Move> moves) {
    /**
     * One move of the game.
     *
     * @param outcome how the game ends with best play after this move
     */
    public record Move(Ply ply, Outcome outcome, Optional<Mistake> mistake) {
        /** Returns "best", or the mistake and the better move. */
        public Message words() {
            return mistake.map(Mistake::words).orElse(MESSAGES.message("standing.best"));
        }
    }

    /**
     * A move that was worse than the best.
     *
     * @param rule the rule that it broke: it threw away a win, slowed a win, or hastened a loss
     * @param better the best move
     * @param outcome how the game would have ended after the best move
     */
    public record Mistake(Rule rule, Direction better, Outcome outcome) {
        public Message words() {
            return MESSAGES.message("mistake", rule.mistake(), Words.direction(better), Words.outcome(outcome));
        }
    }

    /**
     * Reviews both players' {@code moves}, with a call to {@code solver} for each move and another for each mistake.
     *
     * @throws foothold.app.text.UserError naming the first illegal move, before any search
     */
    public static Result<Review> of(Position start, List<Direction> moves, PlatformSolver solver) {
        List<Ply> game = Ply.play(start, moves);
        return Inquiry.run(solver, inquiry -> judge(start, game, inquiry));
    }

    private static Review judge(Position start, List<Ply> game, Inquiry inquiry) {
        Outcome atStart = inquiry.solve(start);
        List<Move> moves = new ArrayList<>();
        for (Ply ply : game) {
            Outcome before =
                    moves.isEmpty() ? atStart : moves.get(moves.size() - 1).outcome();
            boolean forced = ply.before().legalMoves().size() == 1;
            Outcome after = forced ? before : TreeNode.after(ply.number(), inquiry.solve(ply.after()));
            Optional<Mistake> mistake = Rule.between(ply.player(), before, after)
                    .map(rule -> new Mistake(
                            rule, inquiry.analyse(ply.before()).bestLine().get(0), before));
            moves.add(new Move(ply, after, mistake));
        }
        return new Review(start, atStart, List.copyOf(moves));
    }

    /** Returns how the game ended, or nothing if it is unfinished. */
    public Optional<Ending> ending() {
        return Ending.of(end());
    }

    private Position end() {
        return Ply.end(start, moves.stream().map(Move::ply).toList());
    }

    /** Returns who won, or who wins from here with best play, and how many mistakes each side made. */
    public Message summary() {
        Outcome reached =
                moves.isEmpty() ? outcome : moves.get(moves.size() - 1).outcome();
        Message result = MESSAGES.message(
                ending().isPresent() ? "review.finished" : "review.unfinished",
                reached.winner(),
                Words.gameMoves(reached.length()),
                end().mover());
        long byA = mistakesBy(Player.A);
        long byB = mistakesBy(Player.B);
        return MESSAGES.message(byA + byB == 0 ? "review.flawless" : "review.mistakes", result, byA, byB);
    }

    private long mistakesBy(Player player) {
        return moves.stream()
                .filter(move -> move.ply().player() == player && move.mistake().isPresent())
                .count();
    }
}
