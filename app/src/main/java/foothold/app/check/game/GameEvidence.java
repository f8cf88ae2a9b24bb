package foothold.app.check.game;

import static foothold.app.check.game.GameExercise.MESSAGES;

import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Runner;
import foothold.app.explain.Words;
import foothold.app.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A solution's replies to its failing game and to several hundred small ones, held against the known mistakes. */
record GameEvidence(List<Observation> observations) {
    private static final int GAMES = 600;

    /** Fewer replies than this could match a mistake by chance. */
    private static final int ENOUGH = 100;

    private static final Duration TIME_EACH = Duration.ofSeconds(2);
    private static final Duration BUDGET = Duration.ofSeconds(40);

    record Observation(Sample sample, Reply reply) {
        boolean is(String answer) {
            return reply.kind() == Reply.Kind.NUMBER && reply.text().equals(answer);
        }

        boolean fits(MistakenGame model) {
            return is(Integer.toString(model.answer(GameExercise.position(sample.value()))));
        }
    }

    static GameEvidence gather(Sample failing, Reply given, Runner runner, Limits limits) {
        List<Sample> games = GameFamilies.telling(GAMES).stream()
                .filter(game -> !game.equals(failing))
                .toList();
        List<Observation> observations = new ArrayList<>(List.of(new Observation(failing, given)));
        long deadline = System.nanoTime() + BUDGET.toNanos();
        runner.run(games.stream().map(Sample::value).toList(), limits.within(TIME_EACH), (index, reply) -> {
            observations.add(new Observation(games.get(index), reply));
            // Every model answers every game, so after a crash none can match.
            return reply.returned() && System.nanoTime() - deadline < 0;
        });
        return new GameEvidence(observations);
    }

    List<Finding> findings() {
        int cases = observations.size();
        int wrong = (int) observations.stream()
                .filter(seen -> !seen.is(seen.sample().answer()))
                .count();
        List<Finding> findings = new ArrayList<>();
        for (Mistake mistake : cases < ENOUGH ? new Mistake[0] : Mistake.values()) {
            List<MistakenGame> matching = mistake.models().stream()
                    .filter(model -> observations.stream().allMatch(seen -> seen.fits(model)))
                    .toList();
            if (!matching.isEmpty()) {
                String orders = matching.stream()
                        .map(model -> Words.letters(model.order()))
                        .collect(Collectors.joining(", "));
                Message words = MESSAGES.message("matches", cases, wrong, MESSAGES.message(mistake.kind(), orders));
                findings.add(new Finding(mistake.kind(), words, Map.of()));
            }
        }
        if (findings.isEmpty()) {
            findings.add(Finding.of(MESSAGES, "no-known-mistake", cases, wrong));
        }
        return findings.stream()
                .map(finding -> finding.with("cases", cases).with("wrong", wrong))
                .toList();
    }
}
