package foothold.platforms.search;

/** A neural network with one hidden layer, from {@link Features} to a few guesses. Each guess is a base-2 logarithm. */
final class Network {
    // The odds that the mover reaches the target, and the nodes that the search takes if it does and if it does not.
    static final int ODDS = 0;
    static final int PROOF = 1;
    static final int DISPROOF = 2;

    // The odds that each player succeeds by a safe path, and by watching a door.
    static final int MOVER_PATH = 3;
    static final int OTHER_PATH = 4;
    static final int MOVER_DOOR = 5;
    static final int OTHER_DOOR = 6;

    static final int GUESSES = 7;
    static final int UNITS = 32;

    /** Everything is a whole number. This stands for 1 in a guess. */
    static final int GUESS_SCALE = 1 << 22;

    private static final Layer HIDDEN = new Layer(Weights.HIDDEN, Short.SIZE);
    private static final Layer OUTPUT = new Layer(Weights.OUTPUT, Integer.SIZE);

    /**
     * Weighted sums of so few bits that several share a long, and one multiplication does the work of them all. Each
     * starts from half of its range, so that a negative one does not borrow. An overflow would only spoil a guess.
     */
    private static final class Layer {
        private final int bits;
        private final int lanes;
        private final long[][] words;

        Layer(int[][] weights, int bits) {
            this.bits = bits;
            lanes = Long.SIZE / bits;
            words = new long[(weights.length + lanes - 1) / lanes][weights[0].length];
            for (int sum = 0; sum < weights.length; sum++) {
                long[] word = words[sum / lanes];
                int shift = sum % lanes * bits;
                for (int i = 0; i < word.length; i++) {
                    word[i] += (long) weights[sum][i] << shift;
                }
                word[word.length - 1] += 1L << (shift + bits - 1);
            }
        }

        int[] newSums() {
            return new int[words.length * lanes];
        }

        /** Takes two words at a time, since each input is then loaded half as often. */
        void weigh(int[] inputs, int[] sums) {
            for (int word = 0; word < words.length; word += 2) {
                long[] one = words[word];
                long[] next = words[word + 1];
                long oneTotal = one[inputs.length];
                long nextTotal = next[inputs.length];
                for (int i = 0; i < inputs.length; i++) {
                    oneTotal += inputs[i] * one[i];
                    nextTotal += inputs[i] * next[i];
                }
                for (int lane = 0; lane < lanes; lane++) {
                    sums[word * lanes + lane] = unpack(oneTotal, lane);
                    sums[(word + 1) * lanes + lane] = unpack(nextTotal, lane);
                }
            }
        }

        private int unpack(long total, int lane) {
            return (int) (((total >>> (lane * bits)) & ((1L << bits) - 1)) - (1L << (bits - 1)));
        }
    }

    private final int[] units = HIDDEN.newSums();
    private final int[] guesses = OUTPUT.newSums();

    void run(int[] features) {
        HIDDEN.weigh(features, units);
        for (int unit = 0; unit < UNITS; unit++) {
            units[unit] &= ~(units[unit] >> 31); // 0 if negative, with no branch to guess wrong
        }
        OUTPUT.weigh(units, guesses);
    }

    float guess(int which) {
        return (float) guesses[which] * (1f / GUESS_SCALE);
    }
}
