package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.nio.file.Path;
import java.util.List;

/** JavaScript on Node.js. */
final class JavaScriptToolchain extends Toolchain {
    private record OnNode(Path node, Problem problem) implements Program {
        @Override
        public List<String> command(Limits limits) {
            return List.of(
                    node.toString(), "--max-old-space-size=" + limits.megabytes(), "driver.cjs", problem.toString());
        }

        @Override
        public long runtimeMegabytes() {
            return 128;
        }
    }

    JavaScriptToolchain() {
        super("javascript", "js", "cjs", "mjs", "node");
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Path node = workspace.executables().all("node", "nodejs").stream()
                .findFirst()
                .orElseThrow(() -> Runner.MESSAGES.error("missing.javascript"));
        workspace.write("solution.js", source.text());
        workspace.write("driver.cjs", Workspace.resource("driver.cjs"));
        return new OnNode(node, problem);
    }
}
