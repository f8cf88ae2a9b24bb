package foothold.app.explain.game;

import static foothold.app.explain.game.GameExplanation.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.text.Message;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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
        /** Returns the kind of mistake as JSON names it. */
        public String kind() {
            return switch (rule) {
                case WIN_OVER_LOSS -> "threwAwayWin";
                case SHORTEST_WIN -> "slowedWin";
                case LONGEST_LOSS -> "hastenedLoss";
            };
        }

        private Message words() {
            return MESSAGES.message("mistake", rule.mistake(), Words.direction(better), Words.outcome(outcome));
        }
    }

    /** Needs each position's outcome, and other moves' only after a mistake, until one of them proves best. */
    static Review of(Position start, List<Ply> game, Function<Position, Outcome> solve) {
        Outcome atStart = solve.apply(start);
        Outcome before = atStart;
        Position position = start;
        List<Move> moves = new ArrayList<>();
        for (Ply ply : game) {
            Outcome after = TreeNode.after(ply.number(), solve.apply(ply.after()));
            Optional<Mistake> mistake = Optional.empty();
            Optional<Rule> broken = Rule.between(ply.player(), before, after);
            if (broken.isPresent()) {
                mistake = Optional.of(new Mistake(broken.get(), bestMove(position, solve), before));
            }
            moves.add(new Move(ply, after, mistake));
            before = after;
            position = ply.after();
        }
        return new Review(start, atStart, List.copyOf(moves));
    }

    private static Direction bestMove(Position position, Function<Position, Outcome> solve) {
        int left = solve.apply(position).length() - 1;
        return position.legalMoves().stream()
                .filter(move -> solve.apply(position.play(move)).length() == left)
                .findFirst()
                .orElseThrow();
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
                GameExplanation.count(reached.length()),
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
