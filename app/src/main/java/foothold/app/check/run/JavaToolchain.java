package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Java 8 or later: the JDK on the PATH, or else the one that Foothold runs on. */
final class JavaToolchain extends Toolchain {
    private static final String SOURCE = "Solution.java";
    private static final String DRIVER = "FootholdDriver.java";
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage ([^;\\n]*);");
    private static final Pattern IMPORT = Pattern.compile("^\\s*import\\s[^;]*;");
    private static final Pattern BRACE_OR_PUBLIC = Pattern.compile("[{}]|\\bpublic\\b");
    private static final List<String> COMPILER_OPTIONS = List.of(
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-J-Duser.language=en",
            "-J-Dfile.encoding=UTF-8",
            "-J-Dstderr.encoding=UTF-8",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-g",
            // The usual way links each + on strings at its first use, which each case would pay for again.
            "-XDstringConcat=inline",
            "-cp",
            "classes",
            "-d",
            "classes");

    /** Has the compiler name every variant that it refuses, and not only those of its first stage. */
    private static final List<String> EVERY_ERROR = List.of(
            "-Xmaxerrs",
            "1000000",
            "-XDshould-stop.ifError=FLOW",
            "-XDshouldStopPolicyIfError=FLOW",
            "-XDcompilePolicy=simple");

    private static final Pattern REFUSED_VARIANT = Pattern.compile("(?m)^variant(\\d+).Solution\\.java:\\d+: error");

    /** @param unusedImports those that the file compiled only without */
    private record OnJvm(Source source, Path javac, Path java, Problem problem, List<String> unusedImports)
            implements Program {
        @Override
        public List<Message> notes() {
            List<Message> notes = new ArrayList<>();
            if (!unusedImports.isEmpty()) {
                notes.add(Runner.MESSAGES.message("imports"));
            }
            if (!Pattern.compile("\\bclass\\s+Solution\\b")
                    .matcher(source.code())
                    .find()) {
                notes.add(Runner.MESSAGES.message("class.name"));
            }
            return notes;
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            Map<Integer, String> files = new TreeMap<>();
            for (int number = 1; number <= texts.size(); number++) {
                String text = without(unusedImports, withoutItsPlace(source.withText(texts.get(number - 1))));
                files.put(number, "variant" + number + "/" + SOURCE);
                workspace.write(
                        files.get(number),
                        "package variant" + number + "; "
                                + PACKAGE.matcher(text).replaceFirst(""));
            }
            for (boolean fewer = true; fewer && !files.isEmpty(); ) {
                Workspace.Finished compiled = compile(javac, files.values(), EVERY_ERROR, workspace);
                if (compiled.succeeded()) {
                    return Optional.of(this);
                }
                fewer = files.keySet()
                        .removeAll(REFUSED_VARIANT
                                .matcher(compiled.output())
                                .results()
                                .map(error -> Integer.parseInt(error.group(1)))
                                .collect(Collectors.toSet()));
            }
            return Optional.empty();
        }

        @Override
        public List<String> command(Limits limits, Mode mode) {
            return List.of(
                    java.toString(),
                    mode == Mode.HALF_STACK
                            ? "-Xss512k"
                            : "-Xss1m", // the judge's default, which is not every processor's
                    "-Xmx" + limits.megabytes() + "m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-cp",
                    "classes",
                    "foothold.driver.FootholdDriver",
                    problem.toString());
        }

        @Override
        public long runtimeMegabytes() {
            return 512;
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
        List<Path> compilers = new ArrayList<>(workspace.executables().all("javac"));
        compilers.addAll(in(Path.of(System.getProperty("java.home"), "bin"), "javac"));
        String text = withoutItsPlace(source);
        for (Path javac : compilers) {
            Optional<Path> java = launcherBeside(javac);
            if (java.isEmpty()) {
                continue;
            }
            Workspace.Finished first = compile(javac, text, workspace);
            if (first.succeeded()) {
                return new OnJvm(source, javac, java.get(), problem, List.of());
            }
            if (!first.output().contains(SOURCE + ":")) {
                continue; // it does not work, like the stub that macOS has until a JDK is installed
            }
            List<String> refused = refusedImports(text, first.output());
            if (!refused.isEmpty()
                    && compile(javac, without(refused, text), workspace).succeeded()) {
                return new OnJvm(source, javac, java.get(), problem, refused);
            }
            throw CompileError.of(first.output().replace(SOURCE + ":", source.name() + ":"));
        }
        throw Runner.MESSAGES.error("missing.java");
    }

    private static Workspace.Finished compile(Path javac, String text, Workspace workspace) {
        workspace.write(SOURCE, text);
        return compile(javac, List.of(SOURCE), List.of(), workspace);
    }

    private static Workspace.Finished compile(
            Path javac, Collection<String> files, List<String> options, Workspace workspace) {
        workspace.write(DRIVER, Workspace.resource(DRIVER));
        workspace.write("classes/files.txt", String.join("\n", files)); // too many for a command line on Windows
        List<String> command = new ArrayList<>(List.of(javac.toString(), DRIVER, "@classes/files.txt"));
        command.addAll(COMPILER_OPTIONS);
        command.addAll(options);
        return workspace.run(command);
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

    /** The java on the PATH may be older than the compiler, and unable to run its classes. */
    private static Optional<Path> launcherBeside(Path javac) {
        try {
            return in(javac.toRealPath().resolveSibling(""), "java").stream().findFirst();
        } catch (IOException brokenLink) {
            return Optional.empty();
        }
    }

    private static List<Path> in(Path folder, String name) {
        return new Executables(folder.toString(), Executables.ON_WINDOWS).all(name);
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
