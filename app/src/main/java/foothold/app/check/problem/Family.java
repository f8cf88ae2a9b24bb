package foothold.app.check.problem;

import java.util.Optional;
import java.util.function.IntFunction;

/**
 * One kind of case.
 *
 * @param weight its share of a suite, against the other families' weights
 * @param extreme whether its cases are so costly that they come last
 * @param attempt takes the number of cases that it has given so far, and tries once for another
 */
public record Family(double weight, boolean extreme, IntFunction<Optional<Sample>> attempt) {
    public static Family ordinary(double weight, IntFunction<Optional<Sample>> attempt) {
        return new Family(weight, false, attempt);
    }

    public static Family extreme(double weight, IntFunction<Optional<Sample>> attempt) {
        return new Family(weight, true, attempt);
    }
}
