package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Java 8 or later: the JDK on the PATH, or else the one that Foothold runs on. */
final class JavaToolchain extends Toolchain {
    private static final String SOURCE = "Solution.java";
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage ([^;\\n]*);");
    private static final Pattern IMPORT = Pattern.compile("^\\s*import\\s[^;]*;");
    private static final Pattern BRACE_OR_PUBLIC = Pattern.compile("[{}]|\\bpublic\\b");

    /** Has the compiler name every variant that it refuses, and not only those of its first stage. */
    private static final List<String> EVERY_ERROR = List.of(
            "-Xmaxerrs",
            "1000000",
            "-XDshould-stop.ifError=FLOW",
            "-XDshouldStopPolicyIfError=FLOW",
            "-XDcompilePolicy=simple");

    private static final Pattern REFUSED_VARIANT = Pattern.compile("(?m)^variant(\\d+).Solution\\.java:\\d+: error");

    /** @param unusedImports those that the file compiled only without */
    private record OnJvm(Source source, Jdk jdk, Problem problem, List<String> unusedImports)
            implements Program.Driven {
        @Override
        public List<Message> notes() {
            List<Message> notes = new ArrayList<>();
            if (!unusedImports.isEmpty()) {
                notes.add(Runner.MESSAGES.message("imports"));
            }
            notes.addAll(source.classNameNote());
            return notes;
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            for (int number = 1; number <= texts.size(); number++) {
                String text = without(unusedImports, withoutItsPlace(source.withText(texts.get(number - 1))));
                workspace.write(
                        file(number),
                        "package variant" + number + "; "
                                + PACKAGE.matcher(text).replaceFirst(""));
            }
            return Batch.builds(
                            texts.size(),
                            REFUSED_VARIANT,
                            kept -> jdk.compile(kept.stream().map(OnJvm::file).toList(), EVERY_ERROR, workspace))
                    ? Optional.of(this)
                    : Optional.empty();
        }

        private static String file(int variant) {
            return "variant" + variant + "/" + SOURCE;
        }

        @Override
        public List<String> command(Limits limits, Mode mode) {
            return jdk.command("classes", problem, limits, mode);
        }

        @Override
        public long runtimeMegabytes() {
            return Jdk.RUNTIME_MEGABYTES;
        }
    }

    JavaToolchain() {
        super("java");
    }

    @Override
    public String abs() {
        return "Math.abs";
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\bString\\s+solution\\b|\\bsolution\\s*\\(\\s*int\\s*\\[")
                .matcher(text)
                .find();
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        String text = withoutItsPlace(source);
        for (Jdk jdk : Jdk.candidates(workspace.executables())) {
            Workspace.Finished first = compile(jdk, text, workspace);
            if (first.succeeded()) {
                return new OnJvm(source, jdk, problem, List.of());
            }
            if (!first.output().contains(SOURCE + ":")) {
                continue; // it does not work, like the stub that macOS has until a JDK is installed
            }
            List<String> refused = refusedImports(text, first.output());
            if (!refused.isEmpty()
                    && compile(jdk, without(refused, text), workspace).succeeded()) {
                return new OnJvm(source, jdk, problem, refused);
            }
            throw CompileError.of(first.output().replace(SOURCE + ":", source.name() + ":"));
        }
        throw Runner.MESSAGES.error("missing.java");
    }

    private static Workspace.Finished compile(Jdk jdk, String text, Workspace workspace) {
        workspace.write(SOURCE, text);
        return jdk.compile(List.of(SOURCE), List.of(), workspace);
    }

    /** Editors leave unused imports behind, of the user's other files or of packages that only some JDKs have. */
    private static List<String> refusedImports(String text, String complaints) {
        String[] lines = text.split("\n", -1);
        return IntStream.range(0, lines.length)
                .filter(at -> complaints.contains(SOURCE + ":" + (at + 1) + ": error"))
                .mapToObj(at -> IMPORT.matcher(lines[at]))
                .filter(Matcher::find)
                .map(Matcher::group)
                .toList();
    }

    private static String without(List<String> imports, String text) {
        return imports.stream().reduce(text, (rest, imported) -> rest.replace(imported, ""));
    }

    /**
     * Blanks the words that tie a file to its place on a disk: {@code public} before a top-level type, and a package
     * named after folders that no package may be named after.
     */
    private static String withoutItsPlace(Source source) {
        String code = source.code();
        StringBuilder text = new StringBuilder(source.text());
        Matcher declared = PACKAGE.matcher(code);
        if (declared.find() && !isUsable(declared.group(1).strip())) {
            blank(text, declared);
        }
        int depth = 0;
        for (Matcher token = BRACE_OR_PUBLIC.matcher(code); token.find(); ) {
            if (!token.group().equals("public")) {
                depth += token.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                blank(text, token);
            }
        }
        return text.toString();
    }

    private static boolean isUsable(String packageName) {
        String[] parts = packageName.split("\\.", -1);
        return !parts[0].equals("java")
                && Stream.of(parts)
                        .allMatch(part -> part.matches("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*"));
    }

    private static void blank(StringBuilder text, Matcher match) {
        text.replace(match.start(), match.end(), " ".repeat(match.group().length()));
    }
}
