package foothold.app.check;

import foothold.app.check.problem.Sample;
import java.util.Optional;

/**
 * The result of a check that ran on after its first failure.
 *
 * @param report its {@code cases} and {@code slowest} cover all that was run
 * @param timedOut the first of the suite's cases that ran out of time
 */
public record Score(Report report, int passed, Optional<Sample> timedOut) {}
