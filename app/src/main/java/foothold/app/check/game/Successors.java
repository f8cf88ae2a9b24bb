package foothold.app.check.game;

import static foothold.app.check.game.GameExercise.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Runner;
import foothold.app.explain.game.Rule;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds where a wrong answer first goes wrong, by asking the solution about the position after each of A's moves. */
final class Successors {
    /** A move, and what the solution says of the position after it, in which B is the first to move. */
    record Option(Direction move, Observation after) {
        int length() {
            return Integer.parseInt(after.sample().answer()) + 1;
        }

        Message row() {
            Reply reply = after.reply();
            Object given = reply.returned() ? Finding.quote(reply.literal()) : MESSAGES.message("successor.none");
            return MESSAGES.message(
                    length() % 2 == 1 ? "successor.win" : "successor.loss",
                    move.letter(),
                    length() - 1,
                    given,
                    length());
        }
    }

    private Successors() {}

    /** Finds nothing if the solution could not be judged after some move. */
    static Optional<Finding> diagnose(Sample sample, Reply reply, Runner runner, Limits limits) {
        Position game = GameExercise.position(sample.value());
        if (game.legalMoves().isEmpty()) {
            return Optional.of(Finding.of(MESSAGES, "base-case"));
        }
        if (game.cellOf(Player.A).equals(game.cellOf(Player.B))) {
            return Optional.of(Finding.of(MESSAGES, "shared-cell"));
        }
        List<Case> after = game.legalMoves().stream()
                .map(move -> withRolesSwapped(game.play(move)))
                .toList();
        List<Option> options = new ArrayList<>();
        runner.runInTurn(
                after,
                limits.shared(),
                (index, said) -> options.add(new Option(
                        game.legalMoves().get(index),
                        new Observation(new GameExercise().solved(after.get(index)), said))));
        if (options.stream().anyMatch(option -> !option.after().reply().isJudged())) {
            return Optional.empty();
        }
        Finding finding = judge(options, Integer.parseInt(sample.answer()), reply.text());
        return Optional.of(options.stream()
                .map(Option::row)
                .reduce(
                        finding,
                        (words, row) -> words.followedBy(language -> "    " + row.in(language)),
                        (one, other) -> one));
    }

    private static Case withRolesSwapped(Position game) {
        Cell mover = game.cellOf(Player.B);
        Cell other = game.cellOf(Player.A);
        return new Case.OfPlatforms(Position.of(
                game.board(), new int[] {mover.row(), mover.column()}, new int[] {other.row(), other.column()}));
    }

    static Finding judge(List<Option> options, int right, String given) {
        Optional<Option> wrong =
                options.stream().filter(option -> !option.after().isRight()).findFirst();
        if (wrong.isPresent()) {
            return Finding.of(MESSAGES, "wrong-after-move", wrong.get().move().letter());
        }
        Option best = giving(options, Integer.toString(right)).orElseThrow();
        Optional<Option> taken = giving(options, given);
        if (taken.isPresent()) {
            boolean wins = taken.get().length() % 2 == 1;
            Rule rule = wins ? Rule.SHORTEST_WIN : right % 2 == 1 ? Rule.WIN_OVER_LOSS : Rule.LONGEST_LOSS;
            return Finding.of(
                            MESSAGES,
                            "wrong-choice",
                            given,
                            taken.get().move().letter(),
                            best.move().letter(),
                            rule.number(),
                            rule.words())
                    .with("rule", rule.number());
        }
        return Finding.of(
                MESSAGES,
                given.equals("0") ? "no-move-seen" : "wrong-count",
                given,
                best.move().letter(),
                right - 1,
                right);
    }

    private static Optional<Option> giving(List<Option> options, String length) {
        return options.stream()
                .filter(option -> Integer.toString(option.length()).equals(length))
                .findFirst();
    }
}
