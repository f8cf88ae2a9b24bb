package foothold.app.check.run;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A case for a solution.
 *
 * @param variant 0 for the solution itself
 * @param index the caller's number for the case
 */
public record Job(int variant, int index, String wireForm) {
    /** Returns the standard input of a driver that is to run {@code jobs}. */
    public static String input(List<Job> jobs) {
        return jobs.stream()
                .map(job -> job.variant() + " " + job.wireForm().replace('\n', ' ') + "\n")
                .collect(Collectors.joining());
    }
}
