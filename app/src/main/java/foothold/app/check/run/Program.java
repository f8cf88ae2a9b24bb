package foothold.app.check.run;

import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;

/** What a toolchain has made of a solution. */
interface Program {
    /** One that is joined to its language's driver. */
    interface Driven extends Program {
        List<String> command(Limits limits, Mode mode);

        @Override
        default SolutionProcess start(InstalledBuild build, List<Job> jobs, Limits limits, Mode mode) {
            return new DriverProcess(command(limits, mode), build, jobs, limits, mode);
        }
    }

    SolutionProcess start(InstalledBuild build, List<Job> jobs, Limits limits, Mode mode);

    /**
     * Builds variations of the solution in another workspace, as one program that knows them by their numbers from 1.
     * Returns nothing if none of them can run.
     */
    Optional<Program> variants(List<String> texts, Workspace workspace);

    /** Returns whether the driver can give each of many cases a fresh state. If not, each case gets a process. */
    default boolean runsManyCases() {
        return true;
    }

    /** Returns the memory that the process may hold beyond the limit, where its runtime enforces that on the heap. */
    default long runtimeMegabytes() {
        return 0;
    }

    /** Returns what the user should know about how it was built. */
    default List<Message> notes() {
        return List.of();
    }

    /** Looks harder at a failing case, for a language whose own errors have no line. */
    default Optional<Defect> inspect(String input, Mode mode) {
        return Optional.empty();
    }

    /** Says so if {@code error} is only for a feature that the judge's newer runtime has. */
    default Optional<Message> missingFeature(String error) {
        return Optional.empty();
    }
}
