package foothold.app.check.game;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.Case;
import foothold.app.check.game.MistakenGame.Choice;
import foothold.app.check.game.MistakenGame.Rules;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Reply;
import foothold.app.explain.Words;
import foothold.app.text.Language;
import foothold.grid.Direction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameEvidenceTest {
    private static final List<Sample> GAMES = GameFamilies.telling(600);

    private static Observation seen(Sample game, int answer) {
        return new Observation(game, new Reply(Reply.Kind.NUMBER, 0, Integer.toString(answer), Duration.ZERO));
    }

    private static List<Observation> playedBy(MistakenGame model) {
        return playedBy(model, GAMES);
    }

    private static List<Observation> playedBy(MistakenGame model, List<Sample> games) {
        return games.stream()
                .map(game -> seen(game, model.answer(((Case.OfPlatforms) game.value()).position())))
                .toList();
    }

    @Test
    void theModelWithNoMistakeInItIsRight() {
        assertThat(playedBy(new MistakenGame(Choice.BEST, Rules.TRUE, Direction.ALL, 0)))
                .allMatch(Observation::isRight);
    }

    /** The smaller half is enough for that, and a player who cannot fall takes seconds over the rest. */
    @ParameterizedTest
    @EnumSource
    void theGamesTellEachMistakeFromAllOthers(Mistake mistake) {
        for (MistakenGame model : mistake.models()) {
            assertThat(new GameEvidence(playedBy(model, GAMES.subList(0, 300))).findings())
                    .extracting(Finding::kind)
                    .containsExactly(mistake.kind());
        }
    }

    @Test
    void eachOfTheTwentyFourOrdersIsToldFromTheRest() {
        assertThat(Mistake.FIRST_WIN.models()).hasSize(24).allSatisfy(model -> {
            Finding finding = new GameEvidence(playedBy(model)).findings().get(0);
            assertThat(finding.words().in(Language.EN)).contains("order " + Words.letters(model.order()) + ")");
        });
    }

    @Test
    void twoMistakesTogetherAreALikeness() {
        MistakenGame model = new MistakenGame(Choice.SHORTEST_LOSS, Rules.NO_FALL, Direction.ALL, 0);

        assertThat(new GameEvidence(playedBy(model)).findings().get(1).words().in(Language.EN))
                .contains("resemble", "600 of 600", "the shortest loss is taken", "the fall from a shared cell");
    }

    @Test
    void answersLikeNoMistakeHaveNoLikeness() {
        assertThat(new GameEvidence(GAMES.stream().map(game -> seen(game, 77)).toList()).findings())
                .extracting(Finding::kind)
                .containsExactly("no-known-mistake");
    }

    @Test
    void oneAnswerThatDiffersOrTooFewAnswersNameNoMistake() {
        List<Observation> all = playedBy(Mistake.LONGEST_ENDING.models().get(0));
        List<Observation> allButOne = new ArrayList<>(all);
        allButOne.set(599, seen(GAMES.get(599), 99));

        assertThat(new GameEvidence(allButOne).findings())
                .extracting(Finding::kind)
                .containsExactly("no-known-mistake", "likeness");
        assertThat(new GameEvidence(all.subList(0, 20)).findings())
                .extracting(Finding::kind)
                .containsExactly("no-known-mistake");
    }
}
