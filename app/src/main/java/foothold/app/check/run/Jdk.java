package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Java compiler and the launcher beside it, which build and run the driver of Java and Kotlin. */
record Jdk(Path javac, Path java) {
    /** What a JVM holds beside its heap. */
    static final long RUNTIME_MEGABYTES = 512;

    private static final String DRIVER = "FootholdDriver.java";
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

    /** Returns those on the PATH, and then the one that Foothold runs on. Not all of them need work. */
    static List<Jdk> candidates(Executables executables) {
        return Stream.concat(
                        executables.all("javac").stream(),
                        in(Path.of(System.getProperty("java.home"), "bin"), "javac").stream())
                .flatMap(javac -> launcherBeside(javac).map(java -> new Jdk(javac, java)).stream())
                .toList();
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

    /** Compiles the driver and {@code files} into the folder {@code classes}. */
    Workspace.Finished compile(Collection<String> files, List<String> options, Workspace workspace) {
        workspace.copy(DRIVER);
        workspace.write("classes/files.txt", String.join("\n", files)); // too many for a command line on Windows
        List<String> command = new ArrayList<>(List.of(javac.toString(), DRIVER, "@classes/files.txt"));
        command.addAll(COMPILER_OPTIONS);
        command.addAll(options);
        return workspace.run(command);
    }

    List<String> command(String classPath, Problem problem, Limits limits, Mode mode) {
        return List.of(
                java.toString(),
                mode == Mode.HALF_STACK ? "-Xss512k" : "-Xss1m", // the judge's default, which is not every processor's
                "-Xmx" + limits.megabytes() + "m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classPath,
                "foothold.driver.FootholdDriver",
                problem.toString());
    }
}
