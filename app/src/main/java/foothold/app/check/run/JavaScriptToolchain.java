package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JavaScript on Node.js. */
final class JavaScriptToolchain extends Toolchain {
    private static final int JUDGES_VERSION = 24;

    /** How an older Node fails on a newer method, by the version that brought it. */
    private static final Map<Integer, String> NEWER = Map.of(
            16, "at|replaceAll|hasOwn",
            18, "findLast|findLastIndex|structuredClone",
            20, "toSorted|toReversed|toSpliced|with",
            22,
                    "groupBy|fromAsync|union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|Iterator"
                            + "|(keys|values|entries)\\(\\.\\.\\.\\)\\.(map|filter|take|drop|toArray|reduce|some|every|find|forEach|flatMap)");

    /** Half of V8's default, in kilobytes. */
    private static final String HALF_STACK = "--stack-size=492";

    private record OnNode(Path node, Problem problem, Workspace workspace) implements Program.Driven {
        @Override
        public List<String> command(Limits limits, Mode mode) {
            List<String> command =
                    new ArrayList<>(List.of(node.toString(), "--max-old-space-size=" + limits.megabytes()));
            command.addAll(mode == Mode.HALF_STACK ? List.of(HALF_STACK) : List.of());
            command.addAll(List.of("driver.cjs", problem.toString()));
            return command;
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace other) {
            other.copy("driver.cjs");
            for (int i = 0; i < texts.size(); i++) {
                other.write("variant" + (i + 1) + ".js", texts.get(i));
            }
            return Optional.of(this);
        }

        @Override
        public Optional<Message> missingFeature(String error) {
            Matcher version = Pattern.compile("v(\\d{1,4})\\.")
                    .matcher(
                            workspace.run(List.of(node.toString(), "--version")).output());
            return version.find()
                    ? JavaScriptToolchain.missingFeature(Integer.parseInt(version.group(1)), error)
                    : Optional.empty();
        }

        @Override
        public long runtimeMegabytes() {
            return 128;
        }
    }

    JavaScriptToolchain() {
        super("javascript", "js", "cjs", "mjs", "node");
    }

    static Optional<Message> missingFeature(int version, String error) {
        return NEWER.entrySet().stream()
                .filter(since -> since.getKey() > version
                        && error.matches("(?s).*\\b(" + since.getValue() + ") is not (a function|defined).*"))
                .findAny()
                .map(since -> Runner.MESSAGES.message("older.runtime", "Node " + version, "Node " + JUDGES_VERSION));
    }

    @Override
    public String abs() {
        return "Math.abs";
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\b(function|const|let|var)\\s+solution\\b")
                .matcher(text)
                .find();
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Path node = workspace.executables().all("node", "nodejs").stream()
                .findFirst()
                .orElseThrow(() -> Runner.MESSAGES.error("missing.javascript"));
        workspace.write("solution.js", source.text());
        workspace.copy("driver.cjs");
        return new OnNode(node, problem, workspace);
    }
}
