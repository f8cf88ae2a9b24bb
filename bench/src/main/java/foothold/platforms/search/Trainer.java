package foothold.platforms.search;

import static foothold.platforms.search.Network.DISPROOF;
import static foothold.platforms.search.Network.GUESSES;
import static foothold.platforms.search.Network.MOVER_DOOR;
import static foothold.platforms.search.Network.MOVER_PATH;
import static foothold.platforms.search.Network.ODDS;
import static foothold.platforms.search.Network.OTHER_DOOR;
import static foothold.platforms.search.Network.OTHER_PATH;
import static foothold.platforms.search.Network.PROOF;
import static foothold.platforms.search.Network.UNITS;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits a {@link Network}'s weights by stochastic gradient descent, on features of mean 0 and deviation 1. */
final class Trainer {
    @SuppressWarnings("ArrayRecordComponent")
    record Rounded(int[][] hidden, int[][] output) {}

    private static final int FEATURES = Features.COUNT;
    private static final float FIRST_RATE = 0.0015f;
    private static final float LARGEST_SUM = 28_000;

    // How much each kind of error counts.
    private static final float ODDS_WEIGHT = 2;
    private static final float WORK_WEIGHT = 0.25f;
    private static final float CUT_OFF_WEIGHT = 0.7f;

    private final Random random = new Random(1);
    private final List<Example> examples;
    private final float[] mean = new float[FEATURES];
    private final float[] deviation = new float[FEATURES];

    // Each layer's last input is always 1, and its weight is the bias.
    private final float[][] incoming = new float[FEATURES + 1][UNITS];
    private final float[][] outgoing = new float[GUESSES][UNITS + 1];
    private final float[] inputs = new float[FEATURES + 1];
    private final float[] units = new float[UNITS + 1];
    private final float[] guesses = new float[GUESSES];
    private final float[] errors = new float[GUESSES];
    private final float[] blame = new float[UNITS];

    Trainer(List<Example> examples) {
        this.examples = examples;
        for (int i = 0; i < FEATURES; i++) {
            double sum = 0;
            double squares = 0;
            for (Example example : examples) {
                sum += example.features()[i];
                squares += example.features()[i] * example.features()[i];
            }
            mean[i] = (float) (sum / examples.size());
            deviation[i] = (float) Math.sqrt(squares / examples.size() - mean[i] * mean[i] + 1e-3);
        }
        scatter(incoming, 0.07);
        scatter(outgoing, 0.1);
    }

    private void scatter(float[][] weights, double spread) {
        for (float[] row : weights) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) random.nextGaussian(0, spread);
            }
        }
    }

    void train(long steps) {
        for (long step = 0; step < steps; step++) {
            Example example = examples.get(random.nextInt(examples.size()));
            run(example);
            findErrors(example);
            correct(FIRST_RATE * (1 - (float) step / (float) steps));
        }
    }

    /** Returns the share of the solved ones among {@code others} whose answer is guessed. */
    double accuracy(List<Example> others) {
        return others.stream()
                .filter(example -> example.reached().isPresent())
                .mapToInt(example -> {
                    run(example);
                    return (guesses[ODDS] > 0) == example.reached().get() ? 1 : 0;
                })
                .average()
                .orElseThrow();
    }

    private void sumUnits(Example example) {
        for (int i = 0; i < FEATURES; i++) {
            inputs[i] = (example.features()[i] - mean[i]) / deviation[i];
        }
        inputs[FEATURES] = 1;
        Arrays.fill(units, 0);
        for (int i = 0; i <= FEATURES; i++) {
            addTo(units, inputs[i], incoming[i], UNITS);
        }
    }

    private void run(Example example) {
        sumUnits(example);
        for (int unit = 0; unit < UNITS; unit++) {
            units[unit] = Math.max(0, units[unit]);
        }
        units[UNITS] = 1;
        for (int guess = 0; guess < GUESSES; guess++) {
            float sum = 0;
            for (int unit = 0; unit <= UNITS; unit++) {
                sum += units[unit] * outgoing[guess][unit];
            }
            guesses[guess] = sum;
        }
    }

    private void findErrors(Example example) {
        Arrays.fill(errors, 0);
        float doublings = (float) (Math.log((double) example.nodes()) / Math.log(2));
        boolean reached = example.reached().orElse(guesses[ODDS] > 0);
        int work = reached ? PROOF : DISPROOF;
        if (example.reached().isPresent()) {
            errors[ODDS] = ODDS_WEIGHT * surprise(ODDS, reached);
            errors[work] = WORK_WEIGHT * (guesses[work] - doublings);
        } else {
            errors[work] = WORK_WEIGHT * Math.min(0, guesses[work] - doublings - 1); // it takes more, by some way
        }
        errors[MOVER_PATH] = CUT_OFF_WEIGHT * surprise(MOVER_PATH, example.safe() && reached);
        errors[OTHER_PATH] = CUT_OFF_WEIGHT * surprise(OTHER_PATH, example.safe() && !reached);
        errors[MOVER_DOOR] = CUT_OFF_WEIGHT * surprise(MOVER_DOOR, example.watched() && reached);
        errors[OTHER_DOOR] = CUT_OFF_WEIGHT * surprise(OTHER_DOOR, example.watched() && !reached);
    }

    private float surprise(int odds, boolean happened) {
        return (float) (1 / (1 + Math.pow(2, -guesses[odds]))) - (happened ? 1 : 0);
    }

    private void correct(float rate) {
        Arrays.fill(blame, 0);
        for (int guess = 0; guess < GUESSES; guess++) {
            addTo(blame, errors[guess], outgoing[guess], UNITS);
            addTo(outgoing[guess], -rate * errors[guess], units, UNITS + 1);
        }
        for (int unit = 0; unit < UNITS; unit++) {
            blame[unit] = units[unit] > 0 ? blame[unit] : 0;
        }
        for (int i = 0; i <= FEATURES; i++) {
            addTo(incoming[i], -rate * inputs[i], blame, UNITS);
        }
    }

    private static void addTo(float[] sums, float factor, float[] terms, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += factor * terms[i];
        }
    }

    /** Returns what to multiply each unit by, so that its largest sum in the examples fits in 16 bits with room over. */
    private float[] scales() {
        float[] largest = new float[UNITS];
        for (Example example : examples) {
            sumUnits(example);
            for (int unit = 0; unit < UNITS; unit++) {
                largest[unit] = Math.max(largest[unit], Math.abs(units[unit]));
            }
        }
        float[] scales = new float[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            scales[unit] = LARGEST_SUM / largest[unit];
        }
        return scales;
    }

    /** Returns the {@link Weights}, which are whole numbers and take the features as they are. */
    Rounded rounded() {
        float[] scales = scales();
        int[][] hidden = new int[UNITS][FEATURES + 1];
        int[][] output = new int[GUESSES][UNITS + 1];
        for (int unit = 0; unit < UNITS; unit++) {
            float bias = incoming[FEATURES][unit] * scales[unit];
            for (int i = 0; i < FEATURES; i++) {
                hidden[unit][i] = Math.round(incoming[i][unit] / deviation[i] * scales[unit]);
                bias -= (float) hidden[unit][i] * mean[i];
            }
            hidden[unit][FEATURES] = Math.round(bias);
        }
        for (int guess = 0; guess < GUESSES; guess++) {
            for (int unit = 0; unit <= UNITS; unit++) {
                float scale = unit < UNITS ? scales[unit] : 1;
                output[guess][unit] = Math.round(outgoing[guess][unit] / scale * Network.GUESS_SCALE);
            }
        }
        return new Rounded(hidden, output);
    }
}
