package foothold.app.check.suite;

import foothold.app.cases.Case;
import foothold.app.cases.Problem;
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

    /** Returns how many cases a check runs unless told. The game has more, since its mistakes can be far rarer. */
    public static int defaultCount(Problem problem) {
        return problem == Problem.PLATFORMS ? 8000 : 4000;
    }

    /** Returns {@code count} cases. The same arguments give the same cases on every machine. */
    public static List<Sample> of(Problem problem, int count, long seed) {
        Random random = new Random(seed);
        List<Case> tiny = problem == Problem.PLATFORMS ? GameFamilies.tiny() : MazeFamilies.tiny();
        if (count < HOLDS_ALL_TINY) {
            Collections.shuffle(tiny, random);
            tiny = tiny.subList(0, count / 10);
        }
        List<Family> families =
                problem == Problem.PLATFORMS ? new GameFamilies(random).all() : new MazeFamilies(random).all();
        List<Sample> suite = smallestFirst(tiny.stream().map(Sample::of).toList());
        suite.addAll(draw(families, count - tiny.size(), new HashSet<>(tiny)));
        return suite;
    }

    /** Returns cheap games on which different mistakes give different answers. */
    public static List<Sample> tellingGames(int count, long seed) {
        return draw(new GameFamilies(new Random(seed)).telling(), count, new HashSet<>());
    }

    private static List<Sample> draw(List<Family> families, int count, Set<Case> seen) {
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
        List<Sample> drawn = smallestFirst(ordinary);
        drawn.addAll(smallestFirst(extreme));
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

    private static List<Sample> smallestFirst(List<Sample> samples) {
        return new ArrayList<>(samples.stream()
                .map(sample -> Map.entry(Size.of(sample.value()), sample))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList());
    }
}
