package foothold.app.check.problem;

import foothold.app.cases.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Mixes distinct cases: the tiny ones, then the ordinary families, then the extreme ones, each part smallest first. */
public final class Suite {
    public static final int MOST_CASES = 200_000;
    public static final long DEFAULT_SEED = 1;

    /** A suite of this size has every tiny case. A smaller one spends a tenth of itself on them. */
    private static final int HOLDS_ALL_TINY = 2500;

    /** The families take equal turns this many times before their weights count, so a small suite has each. */
    private static final int EQUAL_TURNS = 2;

    /** A family that fails this many times running has no new case left. */
    private static final int ATTEMPTS = 300;

    private static final class Supply {
        final Family family;
        int given;

        Supply(Family family) {
            this.family = family;
        }

        double turn() {
            return given < EQUAL_TURNS ? given - EQUAL_TURNS : given / family.weight();
        }
    }

    private Suite() {}

    /** Returns {@code count} cases. The same arguments give the same cases on every machine. */
    public static List<Sample> of(Exercise exercise, int count, long seed) {
        Random random = new Random(seed);
        List<Case> tiny = exercise.tiny();
        if (count < HOLDS_ALL_TINY) {
            Collections.shuffle(tiny, random);
            tiny = tiny.subList(0, count / 10);
        }
        List<Sample> suite =
                smallestFirst(exercise, tiny.stream().map(exercise::solved).toList());
        suite.addAll(draw(exercise, exercise.families(random), count - tiny.size(), new HashSet<>(tiny)));
        return suite;
    }

    /** Returns {@code count} cases of {@code families} that are not in {@code seen}, to which they are added. */
    public static List<Sample> draw(Exercise exercise, List<Family> families, int count, Set<Case> seen) {
        List<Supply> supplies =
                new ArrayList<>(families.stream().map(Supply::new).toList());
        List<Sample> ordinary = new ArrayList<>();
        List<Sample> extreme = new ArrayList<>();
        while (ordinary.size() + extreme.size() < count) {
            Supply supply = Collections.min(supplies, Comparator.comparingDouble(Supply::turn));
            Optional<Sample> sample = unseen(supply, seen);
            if (sample.isPresent()) {
                (supply.family.extreme() ? extreme : ordinary).add(sample.get());
                supply.given++;
            } else {
                supplies.remove(supply);
            }
        }
        List<Sample> drawn = smallestFirst(exercise, ordinary);
        drawn.addAll(smallestFirst(exercise, extreme));
        return drawn;
    }

    private static Optional<Sample> unseen(Supply supply, Set<Case> seen) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Optional<Sample> sample = supply.family.attempt().apply(supply.given);
            if (sample.isPresent() && seen.add(sample.get().value())) {
                return sample;
            }
        }
        return Optional.empty();
    }

    private static List<Sample> smallestFirst(Exercise exercise, List<Sample> samples) {
        return new ArrayList<>(samples.stream()
                .map(sample -> Map.entry(exercise.size(sample.value()), sample))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList());
    }
}
