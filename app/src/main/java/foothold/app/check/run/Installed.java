package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.util.Optional;

/** This machine, with the compilers and interpreters that are installed on it. */
public final class Installed implements Host {
    public static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Executables executables;

    /** Uses the tools on the PATH. */
    public Installed() {
        this(Executables.onPath());
    }

    Installed(Executables executables) {
        this.executables = executables;
    }

    @Override
    public int cores() {
        return CORES;
    }

    @Override
    public Build build(Source source, Problem problem) {
        return InstalledBuild.of(
                        source,
                        executables,
                        workspace -> Optional.of(source.toolchain().build(source, problem, workspace)))
                .orElseThrow();
    }
}
