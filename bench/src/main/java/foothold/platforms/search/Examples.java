package foothold.platforms.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Makes examples by searching the positions of random {@link Lines}, from the end back, each with an empty table. */
final class Examples {
    private static final Set<CutOff> ALL = EnumSet.allOf(CutOff.class);
    private static final long TABLE_BYTES = 1 << 26;
    private static final long THREAD_BYTES = 1 << 22;
    private static final long WATCH_NODES = 500;
    private static final long LEAST_LIMIT = 1_000;
    private static final long MOST_LIMIT = 400_000;

    /** Smaller searches are many and matter little, so only some of them are kept. */
    private static final double ALWAYS_KEPT = 150;

    private static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    private final Random random;
    private final List<Example> made = new ArrayList<>();
    private long spent;

    private Examples(long seed) {
        random = new Random(seed);
    }

    static List<Example> make(long seed, long nodes) {
        Examples examples = new Examples(seed);
        while (examples.spent < nodes) {
            try {
                examples.follow(new Lines(examples.random));
            } catch (Spent tooLong) {
                // A longest path took more than a whole line may. The next line will do as well.
            }
        }
        return examples.made;
    }

    private void follow(Lines lines) {
        Layout layout = lines.layout;
        NodeCounter counter = counter(MOST_LIMIT);
        Race race = new Race(new LongestPath(layout, ALL, THREAD_BYTES, counter));
        List<List<Node>> line = lines.play(new Appraiser(layout, ALL, new Table(layout.words(), 0, 1), race));
        SafePath safePath = new SafePath(layout, race, counter);
        DoorWatch doorWatch = newSearch(layout, counter).doorWatch();
        // Each scale of search gets about the same share of the time.
        long limit = (long) Math.min(MOST_LIMIT, LEAST_LIMIT / random.nextDouble());
        boolean solved = true;
        for (int step = line.size() - 1; step >= 0 && solved; step--) {
            for (Node node : line.get(step)) {
                solved &= search(node, limit, safePath, doorWatch);
            }
        }
    }

    private boolean search(Node node, long limit, SafePath safePath, DoorWatch doorWatch) {
        NodeCounter counter = counter(limit);
        Optional<Boolean> reached = reaches(node, counter);
        if (random.nextDouble() < Math.sqrt(counter.nodes() / ALWAYS_KEPT)) {
            boolean safe = reached.isPresent()
                    && succeeds(node, copy -> {
                        copy.walker = reached.get() ? Node.Walker.MOVER : Node.Walker.OTHER;
                        safePath.attempt(copy);
                    });
            boolean watched =
                    reached.isPresent() && succeeds(node, copy -> doorWatch.attempt(copy, reached.get(), WATCH_NODES));
            made.add(new Example(features(node), reached, counter.nodes(), safe, watched));
        }
        return reached.isPresent();
    }

    private static boolean succeeds(Node node, Consumer<Node> cutOff) {
        Node copy = new Node(node.open.layout);
        copy.setTo(node.open, node.mover, node.other, node.target);
        copy.forgetBounds();
        cutOff.accept(copy);
        return copy.isSolved();
    }

    private static ProofSearch newSearch(Layout layout, NodeCounter counter) {
        Table table = new Table(layout.words(), TABLE_BYTES, 1);
        return new ProofSearch(layout, ALL, table, THREAD_BYTES, counter, new ThreadTracker(table, layout.size()));
    }

    private static Optional<Boolean> reaches(Node node, NodeCounter counter) {
        try {
            int bound = newSearch(node.open.layout, counter).answer(node);
            counter.flush();
            return Optional.of(bound >= node.target);
        } catch (Spent unsolved) {
            return Optional.empty(); // it still shows that the search takes at least this long
        }
    }

    private static float[] features(Node node) {
        Layout layout = node.open.layout;
        Bits mine = layout.newBits();
        Bits yours = layout.newBits();
        int roundsApart = node.open.divide(layout.newBits(), node.mover, node.other, mine, yours);
        Features features = new Features(layout);
        features.describe(node, mine, yours, roundsApart);
        float[] values = new float[Features.COUNT];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) features.values[i];
        }
        return values;
    }

    private NodeCounter counter(long limit) {
        return new NodeCounter(new NodeBudget() {
            private long counted;

            @Override
            public void count(long nodes) {
                counted += nodes;
                spent += nodes;
            }

            @Override
            public long check() {
                if (counted >= limit) {
                    throw new Spent();
                }
                return limit - counted;
            }
        });
    }
}
