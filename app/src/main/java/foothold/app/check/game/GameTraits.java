package foothold.app.check.game;

import static foothold.app.check.game.GameExercise.MESSAGES;

import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Trait;
import foothold.app.check.run.Reply.Kind;
import foothold.grid.Direction;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** What failing games, and their wrong answers, may have in common. */
final class GameTraits {
    private GameTraits() {}

    static List<Trait> all() {
        return List.of(
                trait("rows.more", game -> game.rows() > game.columns()),
                trait("columns.more", game -> game.rows() < game.columns()),
                trait("oblong", game -> game.rows() != game.columns()),
                trait("five", game -> Math.max(game.rows(), game.columns()) == GameExercise.BOARD_SIDE),
                trait("gaps", game -> platforms(game) < game.rows() * game.columns()),
                trait("shared", game -> game.cellOf(Player.A).equals(game.cellOf(Player.B))),
                trait("stuck", game -> game.legalMoves().isEmpty()),
                trait(
                        "last.row",
                        game -> Math.max(
                                        game.cellOf(Player.A).row(),
                                        game.cellOf(Player.B).row())
                                == game.rows() - 1),
                trait(
                        "last.column",
                        game -> Math.max(
                                        game.cellOf(Player.A).column(),
                                        game.cellOf(Player.B).column())
                                == game.columns() - 1),
                trait("meet", GameTraits::meetInBestLine),
                new Trait(MESSAGES.message("trait.a.wins"), sample -> Integer.parseInt(sample.answer()) % 2 == 1),
                new Trait(MESSAGES.message("trait.b.wins"), sample -> Integer.parseInt(sample.answer()) % 2 == 0));
    }

    private static Trait trait(String key, Predicate<Position> holds) {
        return new Trait(MESSAGES.message("trait." + key), sample -> holds.test(GameExercise.position(sample.value())));
    }

    static int platforms(Position game) {
        return Arrays.stream(game.board()).flatMapToInt(Arrays::stream).sum();
    }

    private static boolean meetInBestLine(Position start) {
        List<Direction> line = PlatformSolver.fast()
                .withThreads(1)
                .analyse(start)
                .orElseThrow()
                .bestLine();
        Position game = start;
        for (int i = 0; i < line.size() && !game.cellOf(Player.A).equals(game.cellOf(Player.B)); i++) {
            game = game.play(line.get(i));
        }
        return game.cellOf(Player.A).equals(game.cellOf(Player.B));
    }

    /** Returns the closest relation that every one of the {@code wrong} numbers has to the right one. */
    static Optional<Finding> relation(List<Observation> wrong) {
        if (!wrong.stream()
                .allMatch(seen -> seen.reply().kind() == Kind.NUMBER
                        && seen.reply().text().matches("-?\\d{1,12}"))) {
            return Optional.empty();
        }
        long offset = Long.parseLong(wrong.get(0).reply().text())
                - Long.parseLong(wrong.get(0).sample().answer());
        Map<String, BiPredicate<Long, Long>> relations = new LinkedHashMap<>();
        relations.put("always-twice", (given, right) -> given == 2 * right);
        relations.put("always-half", (given, right) -> given == right / 2 || given == (right + 1) / 2);
        relations.put(offset > 0 ? "always-over" : "always-under", (given, right) -> given - right == offset);
        relations.put("winner-right", (given, right) -> (given - right) % 2 == 0);
        relations.put("always-smaller", (given, right) -> given < right);
        relations.put("always-larger", (given, right) -> given > right);
        return relations.entrySet().stream()
                .filter(relation -> wrong.stream()
                        .allMatch(seen -> relation.getValue()
                                .test(
                                        Long.parseLong(seen.reply().text()),
                                        Long.parseLong(seen.sample().answer()))))
                .findFirst()
                .map(relation -> Finding.of(MESSAGES, relation.getKey(), wrong.size(), Math.abs(offset)));
    }
}
