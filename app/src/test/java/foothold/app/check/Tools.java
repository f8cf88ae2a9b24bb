package foothold.app.check;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import foothold.app.cases.Problem;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Installed;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The compilers that tests need. Without one a test is skipped, unless CI=true, where it goes on and fails. */
public final class Tools {
    private static final Map<String, List<String>> PROGRAMS = Map.of(
            "java", List.of("javac"),
            "cpp", List.of("g++", "clang++"),
            "c", List.of("gcc", "clang"),
            "kotlin", List.of("kotlinc"),
            "csharp", List.of("dotnet"),
            "go", List.of("go"),
            "python", List.of("python3", "python", "py"),
            "javascript", List.of("node"));
    private static final Map<String, Boolean> INSTALLED = new ConcurrentHashMap<>();

    private Tools() {}

    /** Returns the language of a file with this name. */
    public static Toolchain require(String file) {
        Toolchain toolchain =
                Toolchain.named(file.substring(file.lastIndexOf('.') + 1)).orElseThrow();
        List<String> programs = PROGRAMS.getOrDefault(toolchain.toString(), List.of());
        assumeTrue(
                "true".equals(System.getenv("CI"))
                        || programs.stream().anyMatch(program -> INSTALLED.computeIfAbsent(program, Tools::runs)),
                "None of " + programs + " is installed");
        return toolchain;
    }

    public static Source source(String name, String text) {
        return new Source(name, text, require(name));
    }

    public static Report check(Source source, List<Sample> suite, Limits limits, Observer observer) {
        return Checker.check(
                Cases.exercise(suite.get(0).value()), source, () -> suite, new Installed(), limits, observer);
    }

    public static Runner build(Source source, Problem problem) {
        return Runner.build(source, problem, Exercises.of(problem)::wireForm, new Installed());
    }

    private static boolean runs(String program) {
        if (program.equals("kotlinc")) { // it takes seconds to say its version
            return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                    .anyMatch(folder -> new File(folder, program).exists());
        }
        try {
            return new ProcessBuilder(program, program.equals("go") ? "version" : "--version")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException | InterruptedException absent) {
            return false;
        }
    }
}
