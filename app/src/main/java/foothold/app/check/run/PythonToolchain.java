package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.nio.file.Path;
import java.util.List;

/** Python 3.8 or later. */
final class PythonToolchain extends Toolchain {
    // No quotes, which Windows would need escaped.
    private static final String PROBE = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

    PythonToolchain() {
        super("python", "py", "python3");
    }

    @Override
    String commentOrString() {
        return "#.*|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|" + Source.ONE_LINE_STRING;
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        String python = interpreter(workspace);
        workspace.write("solution.py", source.text());
        workspace.write("driver.py", Workspace.resource("driver.py"));
        return limits -> List.of(python, "-B", "-X", "utf8", "driver.py", problem.toString());
    }

    /**
     * Asks each candidate where its interpreter is. That passes over Python 2 and the stub that only opens the Microsoft
     * Store, and goes around launchers, whose own memory would be measured in place of the solution's.
     */
    private static String interpreter(Workspace workspace) {
        for (Path candidate : workspace.executables().all("python3", "python", "py")) {
            Workspace.Finished probe = workspace.run(List.of(candidate.toString(), "-X", "utf8", "-c", PROBE));
            if (probe.succeeded()) {
                return probe.output().strip().lines().reduce(candidate.toString(), (earlier, last) -> last);
            }
        }
        throw Runner.MESSAGES.error("missing.python");
    }
}
