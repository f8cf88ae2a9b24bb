package foothold.app.check.run;

import foothold.app.cases.Case;
import foothold.app.cases.Problem;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A built solution. Closing it leaves no process and no file. Interrupting the thread that uses it ends the work with
 * a {@link java.util.concurrent.CancellationException}.
 */
public final class Runner implements AutoCloseable {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.run.messages");

    private static final int CASES_PER_PROCESS = 5000;

    private final Source source;
    private final Function<Case, String> wireForm;
    private final Workspace workspace;
    private final Program program;
    private boolean skippedCalls;

    private Runner(Source source, Function<Case, String> wireForm, Workspace workspace, Program program) {
        this.wireForm = wireForm;
        this.source = source;
        this.workspace = workspace;
        this.program = program;
    }

    /**
     * Builds {@code source} with the tools on the PATH.
     *
     * @param wireForm writes a case as the drivers read it
     * @throws foothold.app.text.UserError if they are not installed
     * @throws CompileError if they refuse it; a language with no compiler throws this from the first run
     */
    public static Runner build(Source source, Problem problem, Function<Case, String> wireForm) {
        return build(source, problem, wireForm, Executables.onPath());
    }

    static Runner build(Source source, Problem problem, Function<Case, String> wireForm, Executables executables) {
        Workspace workspace = new Workspace(executables);
        try {
            return new Runner(source, wireForm, workspace, source.toolchain().build(source, problem, workspace));
        } catch (RuntimeException | Error e) {
            workspace.close();
            throw e;
        }
    }

    /** Runs the cases in order, each from fresh state, for as long as {@code proceed} accepts each index and reply. */
    public void run(List<Case> cases, Limits limits, BiPredicate<Integer, Reply> proceed) {
        int next = 0;
        while (next < cases.size()) {
            int end = Math.min(cases.size(), next + (program.runsManyCases() ? CASES_PER_PROCESS : 1));
            try (DriverProcess driver = new DriverProcess(
                    source,
                    program,
                    workspace,
                    cases.subList(next, end).stream().map(wireForm).toList(),
                    limits)) {
                boolean usable = true;
                while (usable && next < end) {
                    Reply reply = driver.next();
                    skippedCalls |= driver.skippedCalls();
                    usable = reply.returned();
                    if (usable && next + 1 == end) {
                        driver.finish();
                    }
                    if (!proceed.test(next++, reply)) {
                        return;
                    }
                }
            }
        }
    }

    /** Runs one case in a process of its own, as the judge would. */
    public Reply runAlone(Case value, Limits limits) {
        List<Reply> replies = new ArrayList<>();
        run(List.of(value), limits, (index, reply) -> replies.add(reply));
        return replies.get(0);
    }

    /** Returns what a slower, watchful run of a failing case sees go wrong, where the language needs one. */
    public Optional<Defect> inspect(Case value) {
        return program.inspect(wireForm.apply(value));
    }

    /** Returns the ways in which the file, so far, was not run just as it is written. */
    public List<Message> notes() {
        List<Message> notes = new ArrayList<>(program.notes());
        if (skippedCalls) {
            notes.add(MESSAGES.message("skipped"));
        }
        return notes;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
