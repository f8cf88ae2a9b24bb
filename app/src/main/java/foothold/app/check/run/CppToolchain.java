package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** C++17 or 20, with clang++ as on the judge, or with g++. Only a new process resets its globals. */
final class CppToolchain extends Toolchain {
    static final String SOURCE = "solution.cpp";

    private static final int INSPECTION_SECONDS = 10;
    private static final int NEWEST_CLANG = 30;
    private static final int OLDEST_CLANG = 10;

    /** Older libraries bring these in with other headers, so accepted solutions leave them out. */
    private static final String FORGOTTEN_HEADERS = "algorithm array climits cstdint cstdio cstdlib cstring functional"
            + " iterator limits string tuple unordered_map vector";

    /** The dialects to try, in order. */
    private enum Dialect {
        CPP17(17, false),
        CPP20(20, false),
        CPP17_WITH_HEADERS(17, true),
        CPP20_WITH_HEADERS(20, true);

        private final int standard;
        private final boolean addsHeaders;

        Dialect(int standard, boolean addsHeaders) {
            this.standard = standard;
            this.addsHeaders = addsHeaders;
        }

        List<String> options() {
            Stream<String> headers = addsHeaders ? Stream.of(FORGOTTEN_HEADERS.split(" ")) : Stream.empty();
            return Stream.concat(Stream.of("-std=c++" + standard), headers.flatMap(name -> Stream.of("-include", name)))
                    .toList();
        }
    }

    /** One way to compile, and the program that it makes. */
    private record Build(Path compiler, Dialect dialect, Problem problem, Workspace workspace) implements Program {
        @Override
        public Optional<Defect> inspect(String wireForm) {
            boolean built = link("watched", SanitizerReport.COMPILER_OPTIONS).succeeded();
            return built
                    ? SanitizerReport.read(workspace
                            .run(executable("watched"), wireForm + "\n", INSPECTION_SECONDS)
                            .output())
                    : Optional.empty();
        }

        @Override
        public List<String> command(Limits limits) {
            return List.of(executable("solution"));
        }

        @Override
        public boolean runsManyCases() {
            return false;
        }

        @Override
        public List<Message> notes() {
            return dialect.addsHeaders ? List.of(MESSAGES.message("headers")) : List.of();
        }

        private String executable(String name) {
            return workspace.resolve(name + ".exe").toString();
        }

        Workspace.Finished link(String name, List<String> options) {
            List<String> all = new ArrayList<>(options);
            all.addAll(List.of("driver.cpp", "shim.cpp", "-o", name + ".exe"));
            if (Executables.ON_WINDOWS) {
                // The judge's 8 MB of stack, in the words of the linker that each compiler uses there.
                boolean microsoft = workspace
                        .run(List.of(compiler.toString(), "-dumpmachine"))
                        .output()
                        .contains("msvc");
                all.add(microsoft ? "-Wl,/STACK:8388608" : "-Wl,--stack,8388608");
            }
            return compile(all);
        }

        Workspace.Finished compile(List<String> options) {
            List<String> command = new ArrayList<>(List.of(compiler.toString()));
            command.addAll(dialect.options());
            command.addAll(List.of("-w", "-fpermissive", "-pipe", "-idirafter", "include", "-Dmain=foothold_unused"));
            command.add("-DFOOTHOLD_" + problem.name());
            command.addAll(options);
            return workspace.run(command);
        }
    }

    CppToolchain() {
        super("cpp", "c++", "cc", "cxx");
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        workspace.write(SOURCE, source.text() + "\n");
        workspace.write("driver.cpp", Workspace.resource("driver.cpp"));
        workspace.write("shim.cpp", Workspace.resource("shim.cpp"));
        workspace.createFolder("include/bits");
        workspace.write("include/bits/stdc++.h", Workspace.resource("stdc++.h"));
        Optional<CompileError> refusal = Optional.empty();
        for (Path compiler : compilers(workspace.executables())) {
            Build plain = new Build(compiler, Dialect.CPP17, problem, workspace);
            Workspace.Finished first = plain.link("solution", List.of("-O2"));
            if (first.succeeded()) {
                return plain;
            }
            if (!plain.compile(List.of("-fsyntax-only", "driver.cpp")).succeeded()) {
                continue; // it has no standard library, which is no fault of the solution
            }
            for (Dialect dialect : EnumSet.complementOf(EnumSet.of(plain.dialect()))) {
                Build other = new Build(compiler, dialect, problem, workspace);
                if (other.link("solution", List.of("-O2")).succeeded()) {
                    return other;
                }
            }
            refusal = refusal.or(() -> Optional.of(refusal(plain, first.output(), source)));
        }
        if (refusal.isPresent()) {
            throw refusal.get();
        }
        throw MESSAGES.error("missing.cpp");
    }

    /** Returns at most one of each make. A clang++ that is installed only under its version's number comes last. */
    static List<Path> compilers(Executables executables) {
        Optional<Path> clang = executables.all("clang++").stream().findFirst();
        Optional<Path> gnu = executables.all("g++", "c++").stream().findFirst();
        String[] numbered = IntStream.iterate(NEWEST_CLANG, version -> version >= OLDEST_CLANG, version -> version - 1)
                .mapToObj(version -> "clang++-" + version)
                .toArray(String[]::new);
        return Stream.of(clang.stream(), gnu.stream(), executables.all(numbered).stream())
                .flatMap(found -> found)
                .limit(gnu.isPresent() ? 2 : 1)
                .toList();
    }

    /** Compiles the solution alone, so that an unclosed brace is not reported on a line of the shim. */
    private static CompileError refusal(Build build, String together, Source source) {
        Workspace.Finished alone = build.compile(List.of("-fsyntax-only", SOURCE));
        if (alone.succeeded() && together.lines().anyMatch(line -> line.matches("shim\\.cpp:\\d+:\\d+: error.*"))) {
            return CompileError.noSolution();
        }
        return CompileError.of((alone.succeeded() ? together : alone.output())
                .replace(SOURCE, source.name())
                .replace("foothold_unused", "main"));
    }
}
