package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to compile C or C++, which share a driver. Only a new process resets their globals.
 *
 * @param extension that of the language's files, which tells the compiler their language
 * @param command the compiler and its options
 */
record NativeCompiler(String extension, Problem problem, Workspace workspace, List<String> command) {
    private static final int INSPECTION_SECONDS = 10;
    private static final int NEWEST_CLANG = 30;
    private static final int OLDEST_CLANG = 10;

    /** What such a compiler has built. */
    interface Built extends Program.Driven {
        NativeCompiler compiler();

        @Override
        default List<String> command(Limits limits, Mode mode) {
            return List.of(compiler().executable("solution"));
        }

        /** The driver forks for each case, which Windows cannot. */
        @Override
        default boolean runsManyCases() {
            return !Executables.ON_WINDOWS;
        }

        @Override
        default Optional<Defect> inspect(String input, Mode mode) {
            NativeCompiler compiler = compiler();
            return compiler.link("watched", SanitizerReport.COMPILER_OPTIONS).succeeded()
                    ? SanitizerReport.read(compiler.workspace()
                            .run(compiler.executable("watched"), mode, input, INSPECTION_SECONDS)
                            .output())
                    : Optional.empty();
        }
    }

    /** Returns at most one of each make. A clang that is installed only under its version's number comes last. */
    static List<Path> find(Executables executables, String clang, String... gnu) {
        Optional<Path> plain = executables.all(clang).stream().findFirst();
        Optional<Path> other = executables.all(gnu).stream().findFirst();
        String[] numbered = IntStream.iterate(NEWEST_CLANG, version -> version >= OLDEST_CLANG, version -> version - 1)
                .mapToObj(version -> clang + "-" + version)
                .toArray(String[]::new);
        return Stream.of(plain.stream(), other.stream(), executables.all(numbered).stream())
                .flatMap(found -> found)
                .limit(other.isPresent() ? 2 : 1)
                .toList();
    }

    /** Returns the options that put these headers, whose names are parted by spaces, before every file. */
    static List<String> including(String headers) {
        return Stream.of(headers.split(" "))
                .flatMap(name -> Stream.of("-include", name))
                .toList();
    }

    NativeCompiler in(Workspace other) {
        return new NativeCompiler(extension, problem, other, command);
    }

    void write(String solution) {
        workspace.write("solution." + extension, solution);
        workspace.write("driver." + extension, Workspace.resource("driver.c"));
        workspace.copy("shim." + extension);
    }

    private String executable(String name) {
        return workspace.resolve(name + ".exe").toString();
    }

    /** Joins the solution to the driver. */
    Workspace.Finished link(String name, List<String> options) {
        return link(name, options, List.of("shim." + extension));
    }

    Workspace.Finished link(String name, List<String> options, List<String> files) {
        List<String> all = new ArrayList<>(options);
        all.add("driver." + extension);
        all.addAll(files);
        all.addAll(List.of("-o", name + ".exe"));
        if (Executables.ON_WINDOWS) {
            all.addAll(windowsOptions(
                    workspace.run(List.of(command.get(0), "-dumpmachine")).output(), options));
        } else {
            all.add("-lm");
        }
        return compile(all);
    }

    /**
     * Asks the linker of a {@code target} for the judge's 8 MB of stack. MinGW's programs would load the first
     * libstdc++ on the PATH, often another compiler's, so they carry their own. A sanitizer's library cannot be carried.
     */
    static List<String> windowsOptions(String target, List<String> options) {
        if (target.contains("msvc")) {
            return List.of("-Wl,/STACK:8388608");
        }
        String stack = "-Wl,--stack,8388608";
        return options.containsAll(SanitizerReport.COMPILER_OPTIONS) ? List.of(stack) : List.of(stack, "-static");
    }

    Workspace.Finished compile(List<String> options) {
        List<String> all = new ArrayList<>(command);
        all.addAll(List.of("-pipe", "-idirafter", "include", "-Dmain=foothold_unused", "-DFOOTHOLD_" + problem.name()));
        all.addAll(options);
        return workspace.run(all);
    }

    /** A compiler that is too old for its options, or has no library, is no fault of the solution. */
    boolean works() {
        return compile(List.of("-fsyntax-only", "driver." + extension)).succeeded();
    }

    /** Compiles the solution alone, so that an unclosed brace is not reported on a line of the shim. */
    CompileError refusal(String together, Source source) {
        Workspace.Finished alone = compile(List.of("-fsyntax-only", "-Wno-return-type", "solution." + extension));
        if (alone.succeeded() && together.lines().anyMatch(line -> line.matches("shim\\.\\w+:\\d+:\\d+: error.*"))) {
            return CompileError.noSolution();
        }
        return CompileError.of((alone.succeeded() ? together : alone.output())
                .replace("solution." + extension, source.name())
                .replace("foothold_unused", "main"));
    }
}
