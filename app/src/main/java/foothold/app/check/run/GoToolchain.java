package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Go 1.16 or later. The solution and each variant is a package of its own, where {@code main} is a mere function. */
final class GoToolchain extends Toolchain {
    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+(package\\b[^;\\n]*+;?)");
    private static final Pattern REFUSED = Pattern.compile("variant(\\d+).\\w+\\.go:\\d+");
    private static final Pattern OWN_FILE = Pattern.compile("\\S*variant0.solution\\.go");

    private record GoModule(Source source, Path go, Problem problem, Workspace workspace) implements Program.Driven {
        @Override
        public List<String> command(Limits limits, Mode mode) {
            return List.of(workspace.resolve("solution.exe").toString(), problem.toString());
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace other) {
            GoModule module = new GoModule(source, go, problem, other);
            for (int number = 1; number <= texts.size(); number++) {
                module.add(number, texts.get(number - 1));
            }
            return module.begin().succeeded() && Batch.builds(texts.size(), REFUSED, module::link)
                    ? Optional.of(module)
                    : Optional.empty();
        }

        /** The collector lets a heap grow to twice what is in use. */
        @Override
        public long runtimeMegabytes() {
            return 256;
        }

        /** Go writes its own version into the module, which allows all that it knows of the language. */
        Workspace.Finished begin() {
            workspace.write("driver/driver.go", Workspace.resource("driver.go"));
            return run("mod", "init", "foothold");
        }

        void add(int variant, String text) {
            Matcher own = PACKAGE.matcher(source.withText(text).code());
            String rest = own.find() ? text.substring(0, own.start(1)) + text.substring(own.end(1)) : text;
            workspace.write("variant" + variant + "/solution.go", "package solution; " + rest + "\n");
            workspace.write(
                    "variant" + variant + "/shim.go",
                    "package solution\nimport foothold_ \"foothold/driver\"\nfunc init() { foothold_.Register("
                            + variant + ", solution) }\n");
        }

        Workspace.Finished link(Collection<Integer> variants) {
            workspace.write(
                    "main.go",
                    variants.stream()
                            .map(variant -> "import _ \"foothold/variant" + variant + "\"\n")
                            .collect(Collectors.joining(
                                    "",
                                    "package main\nimport \"foothold/driver\"\n",
                                    "func main() { driver.Run() }\n")));
            return run("build", "-trimpath", "-ldflags=-w", "-o=solution.exe", "main.go");
        }

        /** Nothing is fetched, and the user's settings for other projects do not count. */
        private Workspace.Finished run(String... arguments) {
            workspace.write("tmp/kept", ""); // Go ignores a module that is itself the temporary folder
            String temporary = workspace.resolve("tmp").toString();
            List<String> command = new ArrayList<>(List.of(go.toString()));
            command.addAll(List.of(arguments));
            return workspace.run(
                    command,
                    Map.of(
                            "TMPDIR", temporary,
                            "TMP", temporary,
                            "GO111MODULE", "on",
                            "GOTOOLCHAIN", "local",
                            "GOPROXY", "off",
                            "GOWORK", "off",
                            "GOFLAGS", "-mod=readonly",
                            "GOOS", "",
                            "GOARCH", "",
                            "CGO_ENABLED", "0"));
        }
    }

    GoToolchain() {
        super("go", "golang");
    }

    @Override
    public int slowness() {
        return 2;
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\bfunc\\s+solution\\s*\\([^:)]*\\)")
                .matcher(text)
                .find();
    }

    @Override
    public Syntax syntax() {
        return Syntax.BARE_CONDITIONS;
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Path go =
                workspace.executables().all("go").stream().findFirst().orElseThrow(() -> MESSAGES.error("missing.go"));
        GoModule module = new GoModule(source, go, problem, workspace);
        module.add(0, source.text());
        Workspace.Finished begun = module.begin();
        Workspace.Finished linked = begun.succeeded() ? module.link(List.of(0)) : begun;
        if (linked.succeeded()) {
            return module;
        }
        if (!OWN_FILE.matcher(linked.output()).find()) {
            throw linked.output().contains("shim.go:") ? CompileError.noSolution() : broken(go, linked.output());
        }
        throw CompileError.of(OWN_FILE.matcher(linked.output().replaceAll("(?m)^(#|.*shim\\.go:).*\\R?", ""))
                .replaceAll(Matcher.quoteReplacement(source.name())));
    }
}
