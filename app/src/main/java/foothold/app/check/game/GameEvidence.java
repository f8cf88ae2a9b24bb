package foothold.app.check.game;

import static foothold.app.check.game.GameExercise.MESSAGES;

import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Observation;
import foothold.app.check.run.Reply.Kind;
import foothold.app.explain.Words;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A solution's replies to its failing game and to several hundred small ones, held against the known mistakes. */
record GameEvidence(List<Observation> observations) {
    /** Fewer replies than this could match a mistake by chance. */
    private static final int ENOUGH = 100;

    /** A likeness misses at most this share of as many replies as were wrong. */
    private static final double MOST_UNLIKE = 0.25;

    /** A model of one or two mistakes, and on how many games it differs from the solution. */
    private record Match(List<Mistake> mistakes, MistakenGame model, int misses) {}

    List<Finding> findings() {
        int cases = observations.size();
        int wrong = (int) observations.stream().filter(seen -> !seen.isRight()).count();
        List<Finding> findings = new ArrayList<>();
        for (Mistake mistake : cases < ENOUGH ? new Mistake[0] : Mistake.values()) {
            List<MistakenGame> matching = mistake.models().stream()
                    .filter(model -> misses(model, 0) == 0)
                    .toList();
            if (!matching.isEmpty()) {
                findings.add(
                        new Finding(mistake.kind(), MESSAGES.message("matches", cases, wrong, words(mistake, matching)))
                                .conclusive());
            }
        }
        if (findings.isEmpty()) {
            findings.add(Finding.of(MESSAGES, Finding.NO_KNOWN_MISTAKE, cases, wrong));
            (cases < ENOUGH ? Optional.<Match>empty() : nearest((int) (MOST_UNLIKE * wrong)))
                    .map(this::likeness)
                    .ifPresent(findings::add);
        }
        return findings.stream()
                .map(finding -> finding.with("cases", cases).with("wrong", wrong))
                .toList();
    }

    /** A pair is taken only if it fits better than any one mistake. */
    private Optional<Match> nearest(int mostMisses) {
        Optional<Match> nearest = Optional.empty();
        for (List<Mistake> mistakes : Mistake.singlesAndPairs()) {
            for (MistakenGame model : Mistake.models(mistakes)) {
                int most = nearest.map(match -> match.misses() - 1).orElse(mostMisses);
                int misses = misses(model, most);
                nearest = misses <= most ? Optional.of(new Match(mistakes, model, misses)) : nearest;
            }
        }
        return nearest;
    }

    private Finding likeness(Match match) {
        List<Message> words = match.mistakes().stream()
                .map(mistake -> words(mistake, List.of(match.model())))
                .toList();
        Message all = words.size() == 1 ? words.get(0) : MESSAGES.message("pair", words.get(0), words.get(1));
        return Finding.of(MESSAGES, "likeness", observations.size() - match.misses(), observations.size(), all);
    }

    /** Counts only a little past {@code most}. */
    private int misses(MistakenGame model, int most) {
        return (int) observations.stream()
                .filter(seen -> seen.reply().kind() != Kind.NUMBER
                        || !seen.reply()
                                .text()
                                .equals(Integer.toString(model.answer(
                                        GameExercise.position(seen.sample().value())))))
                .limit(most + 1L)
                .count();
    }

    private static Message words(Mistake mistake, List<MistakenGame> models) {
        return MESSAGES.message(
                mistake.kind(),
                models.stream().map(model -> Words.letters(model.order())).collect(Collectors.joining(", ")));
    }
}
