package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Python 3.8 or later. */
final class PythonToolchain extends Toolchain {
    // No quotes, which Windows would need escaped.
    private static final String PROBE =
            "import sys; assert sys.version_info >= (3, 8); print(sys.version_info[1], sys.executable)";

    /** The judge has 3.10 or later. These are how an older Python fails on what came with 3.9 and 3.10. */
    private static final int JUDGES_MINOR = 10;

    private static final Pattern NEWER =
            Pattern.compile("(?s)SyntaxError.*\\b(match|case) .*:|'type' object is not subscriptable"
                    + "|operand type\\(s\\) for \\|=?: '(type|dict|types\\.)|'(cache|pairwise|bit_count|lcm|removeprefix|removesuffix|graphlib)'"
                    + "|zip\\(\\) takes no keyword|(bisect|insort)\\w*\\(\\).*'key'|'key' is an invalid keyword");

    private record OnPython(String python, int minor, Problem problem) implements Program.Driven {
        @Override
        public List<String> command(Limits limits, Mode mode) {
            return List.of(python, "-B", "-X", "utf8", "driver.py", problem.toString());
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            workspace.copy("driver.py");
            for (int i = 0; i < texts.size(); i++) {
                workspace.write("variant" + (i + 1) + ".py", texts.get(i));
            }
            return Optional.of(this);
        }

        @Override
        public Optional<Message> missingFeature(String error) {
            return PythonToolchain.missingFeature(minor, error);
        }
    }

    PythonToolchain() {
        super("python", "py", "python3");
    }

    static Optional<Message> missingFeature(int minor, String error) {
        return minor < JUDGES_MINOR && NEWER.matcher(error).find()
                ? Optional.of(Runner.MESSAGES.message("older.runtime", "Python 3." + minor, "Python 3." + JUDGES_MINOR))
                : Optional.empty();
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\bdef\\s+solution\\b").matcher(text).find();
    }

    @Override
    public Syntax syntax() {
        return Syntax.INDENTED;
    }

    @Override
    String commentOrString() {
        return "#.*|\"\"\"[\\s\\S]*?\"\"\"|'''[\\s\\S]*?'''|" + Source.ONE_LINE_STRING;
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        String[] python = interpreter(workspace).split(" ", 2);
        workspace.write("solution.py", source.text());
        workspace.copy("driver.py");
        return new OnPython(python[1], Integer.parseInt(python[0]), problem);
    }

    /**
     * Asks each candidate for its minor version and where its interpreter is. That passes over Python 2 and the stub that only opens the Microsoft
     * Store, and goes around launchers, whose own memory would be measured in place of the solution's.
     */
    private static String interpreter(Workspace workspace) {
        for (Path candidate : workspace.executables().all("python3", "python", "py")) {
            Workspace.Finished probe = workspace.run(List.of(candidate.toString(), "-X", "utf8", "-c", PROBE));
            Optional<String> answer = probe.output()
                    .lines()
                    .filter(line -> line.matches("\\d+ .+"))
                    .findFirst();
            if (probe.succeeded() && answer.isPresent()) {
                return answer.get();
            }
        }
        throw Runner.MESSAGES.error("missing.python");
    }
}
