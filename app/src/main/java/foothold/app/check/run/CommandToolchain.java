package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.util.List;
import java.util.Optional;

/** No language: a command line, which reads one case in the plain form and prints its answer. */
final class CommandToolchain extends Toolchain {
    private record Typed(String command, Problem problem) implements Program {
        @Override
        public SolutionProcess start(InstalledBuild build, List<Job> jobs, Limits limits, Mode mode) {
            return new CommandProcess(command, problem, build.workspace(), jobs.get(0), limits);
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            return Optional.empty();
        }

        @Override
        public boolean runsManyCases() {
            return false;
        }
    }

    CommandToolchain() {
        super("command");
    }

    @Override
    boolean isLanguageOf(String text) {
        return false;
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        return new Typed(source.name(), problem);
    }
}
