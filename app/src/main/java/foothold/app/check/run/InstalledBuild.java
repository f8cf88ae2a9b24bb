package foothold.app.check.run;

import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A toolchain's program, in the workspace that it was built in. */
record InstalledBuild(Source source, Program program, Workspace workspace) implements Build {
    /** Builds in a new workspace, which is gone again unless {@code builder} gives a program. */
    static Optional<Build> of(Source source, Executables executables, Function<Workspace, Optional<Program>> builder) {
        Workspace workspace = new Workspace(executables);
        Optional<Program> program = Optional.empty();
        try {
            program = builder.apply(workspace);
            return program.map(built -> new InstalledBuild(source, built, workspace));
        } finally {
            if (program.isEmpty()) {
                workspace.close();
            }
        }
    }

    @Override
    public SolutionProcess start(List<Job> jobs, Limits limits, Mode mode) {
        return program.start(this, jobs, limits, mode);
    }

    @Override
    public Optional<Build> variants(List<String> texts) {
        return of(source, workspace.executables(), other -> program.variants(texts, other));
    }

    @Override
    public boolean runsManyCases() {
        return program.runsManyCases();
    }

    @Override
    public List<Message> notes() {
        List<Message> notes = new ArrayList<>(program.notes());
        if (workspace.sawSkippedCalls()) {
            notes.add(DriverSession.SKIPPED_CALLS);
        }
        return notes;
    }

    @Override
    public Optional<Defect> inspect(Job job, Mode mode) {
        return program.inspect(Job.input(List.of(job)), mode);
    }

    @Override
    public Optional<Message> missingFeature(String error) {
        return program.missingFeature(error);
    }

    @Override
    public void close() {
        workspace.close();
    }
}
