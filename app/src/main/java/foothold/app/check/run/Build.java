package foothold.app.check.run;

import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;

/** A solution that a {@link Host} has made ready to run. Closing it leaves nothing behind. */
public interface Build extends AutoCloseable {
    /** Starts one process, which is given all of {@code jobs} if it {@link #runsManyCases}, and otherwise one. */
    SolutionProcess start(List<Job> jobs, Limits limits, Mode mode);

    /** Builds variations of the solution as one, which knows them by their numbers from 1, unless none of them can run. */
    Optional<Build> variants(List<String> texts);

    /** Returns whether one process can give each of many cases a fresh state. */
    default boolean runsManyCases() {
        return true;
    }

    /** Returns the ways in which the file, so far, was not run just as it is written. */
    List<Message> notes();

    /** Looks harder at a failing case, for a language whose own errors have no line. */
    default Optional<Defect> inspect(Job job, Mode mode) {
        return Optional.empty();
    }

    /** Says so if {@code error} is only for a feature that the judge's newer runtime has. */
    default Optional<Message> missingFeature(String error) {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
