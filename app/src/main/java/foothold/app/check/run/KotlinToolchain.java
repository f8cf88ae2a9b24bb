package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kotlin on the JVM, under Java's driver. */
final class KotlinToolchain extends Toolchain {
    private static final String SOURCE = "Solution.kt";
    private static final Pattern HOME = Pattern.compile("(?im)^logging: using Kotlin home directory (.+?)\\s*$");
    private static final Pattern REFUSED = Pattern.compile("variant(\\d+).Solution\\.kt:\\d+:\\d+: error");

    /** The place of the package line, which follows the file's annotations, and the line if there is one. */
    private static final Pattern PACKAGE =
            Pattern.compile("\\A(\\s*+(?:@file:.*+\\s*+)*+)(?:package[ \\t]++([^;\\n]*+);?)?");

    /** The usual way links each lambda and string template at its first use, which each case would pay for again. */
    private static final List<String> OPTIONS = List.of(
            "-verbose",
            "-nowarn",
            "-no-reflect",
            "-Xlambdas=class",
            "-Xsam-conversions=class",
            "-Xstring-concat=inline",
            "-d",
            "classes");

    private record Compiler(Path kotlinc, Jdk jdk) {
        Workspace.Finished compile(Collection<String> files, Workspace workspace) {
            List<String> arguments = new ArrayList<>(OPTIONS);
            arguments.addAll(files);
            workspace.write("kotlinc.txt", String.join("\n", arguments)); // a batch file would split them at each =
            Map<String, String> variables = new HashMap<>();
            variables.put(
                    "JAVA_HOME", jdk.java().resolveSibling("..").normalize().toString());
            variables.put(
                    "JAVA_OPTS",
                    "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=."
                            + " -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8");
            Path prefix = kotlinc.resolveSibling("..").normalize();
            if (Files.isDirectory(prefix.resolve("libexec/kotlin"))) { // conda's launcher finds the rest by this
                variables.put("CONDA_PREFIX", prefix.toString());
            }
            return workspace.run(List.of(kotlinc.toString(), "@kotlinc.txt"), variables);
        }
    }

    private record OnJvm(Source source, Compiler compiler, Path library, Problem problem) implements Program.Driven {
        @Override
        public List<String> command(Limits limits, Mode mode) {
            return compiler.jdk().command("classes" + File.pathSeparator + library, problem, limits, mode);
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            for (int number = 1; number <= texts.size(); number++) {
                workspace.write(file(number), inPackage("variant" + number, source.withText(texts.get(number - 1))));
            }
            boolean built =
                    compiler.jdk().compile(List.of(), List.of(), workspace).succeeded()
                            && Batch.builds(
                                    texts.size(),
                                    REFUSED,
                                    kept -> compiler.compile(
                                            kept.stream().map(OnJvm::file).toList(), workspace));
            return built ? Optional.of(this) : Optional.empty();
        }

        private static String file(int variant) {
            return "variant" + variant + "/" + SOURCE;
        }

        @Override
        public List<Message> notes() {
            return source.classNameNote();
        }

        @Override
        public long runtimeMegabytes() {
            return Jdk.RUNTIME_MEGABYTES;
        }
    }

    KotlinToolchain() {
        super("kotlin", "kt");
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\bfun\\s+solution\\b").matcher(text).find();
    }

    @Override
    public String abs() {
        return "Math.abs";
    }

    @Override
    public Syntax syntax() {
        return Syntax.NO_SEMICOLONS;
    }

    @Override
    public int slowness() {
        return 4;
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Path kotlinc = workspace.executables().all("kotlinc", "kotlinc-jvm").stream()
                .findFirst()
                .orElseThrow(() -> MESSAGES.error("missing.kotlin"));
        Jdk jdk = Jdk.candidates(workspace.executables()).stream()
                .filter(each -> each.compile(List.of(), List.of(), workspace).succeeded())
                .findFirst()
                .orElseThrow(() -> MESSAGES.error("missing.java"));
        Compiler compiler = new Compiler(kotlinc, jdk);
        workspace.write(SOURCE, inPackage("solution", source));
        Workspace.Finished compiled = compiler.compile(List.of(SOURCE), workspace);
        Matcher home = HOME.matcher(compiled.output());
        if (compiled.succeeded() && home.find()) {
            return new OnJvm(source, compiler, Path.of(home.group(1), "lib", "kotlin-stdlib.jar"), problem);
        }
        String complaints = compiled.output().replaceAll("(?m)^(logging|output|info|warning): .*\\R?", "");
        throw complaints.contains(SOURCE + ":")
                ? CompileError.of(complaints.replace(SOURCE + ":", source.name() + ":"))
                : broken(kotlinc, complaints);
    }

    /** The file's own package may be named after folders that no package may be named after. */
    private static String inPackage(String name, Source source) {
        Matcher own = PACKAGE.matcher(source.code());
        if (!own.lookingAt()) {
            return source.text();
        }
        String rest = source.text().substring(own.end());
        if (own.group(2) != null) {
            String old = source.text().substring(own.start(2), own.end(2)).strip();
            rest = rest.replace("import " + old + ".", "import " + name + ".");
        }
        return source.text().substring(0, own.end(1)) + "package " + name + "; " + rest;
    }
}
