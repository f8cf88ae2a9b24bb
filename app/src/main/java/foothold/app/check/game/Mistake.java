package foothold.app.check.game;

import foothold.app.check.game.MistakenGame.Choice;
import foothold.app.check.game.MistakenGame.Rules;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A known way to get the game wrong, and the rules under which a solution that has it plays. */
enum Mistake {
    SHORTEST_ENDING(Choice.SHORTEST, Rules.TRUE),
    LONGEST_ENDING(Choice.LONGEST, Rules.TRUE),
    LONGEST_WIN_SHORTEST_LOSS(Choice.LONGEST_WIN_SHORTEST_LOSS, Rules.TRUE),
    LONGEST_WIN(Choice.LONGEST_WIN, Rules.TRUE),
    SHORTEST_LOSS(Choice.SHORTEST_LOSS, Rules.TRUE),
    FIRST_WIN(Choice.FIRST_WIN, Rules.TRUE),
    OPPONENT_FORBIDDEN(Choice.BEST, Rules.NO_MEETING, Rules.NO_MEETING_NO_FALL),
    FALL_MISSED(Choice.BEST, Rules.NO_FALL, Rules.NO_FALL_GAP_REFILLED),
    ONE_TOO_MANY(Choice.BEST, Rules.TRUE),
    ONE_TOO_FEW(Choice.BEST, Rules.TRUE);

    private final Choice choice;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Rules> variants;

    Mistake(Choice choice, Rules... variants) {
        this.choice = choice;
        this.variants = List.of(variants);
    }

    /** Returns each mistake alone, and then each two that can be made together: in choosing, in meeting and in counting. */
    static List<List<Mistake>> singlesAndPairs() {
        Stream<List<Mistake>> pairs = Stream.of(values())
                .flatMap(one -> Stream.of(values())
                        .filter(other -> one.part() < other.part())
                        .map(other -> List.of(one, other)));
        return Stream.concat(Stream.of(values()).map(List::of), pairs).toList();
    }

    private int part() {
        return choice != Choice.BEST ? 0 : offset() == 0 ? 1 : 2;
    }

    private int offset() {
        return this == ONE_TOO_MANY ? 1 : this == ONE_TOO_FEW ? -1 : 0;
    }

    /** Returns each way in which the mistake is commonly written. */
    List<MistakenGame> models() {
        return models(List.of(this));
    }

    /** Returns the same for one of {@link #singlesAndPairs}. */
    static List<MistakenGame> models(List<Mistake> together) {
        Mistake first = together.get(0);
        Mistake last = together.get(together.size() - 1);
        return (last.part() == 1 ? last : first)
                .variants.stream()
                        .flatMap(rules -> MistakenGame.inEachOrder(first.choice, rules, last.offset()).stream())
                        .toList();
    }

    String kind() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
