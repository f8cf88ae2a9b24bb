package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** C++20 with clang++, as on the judge, or failing that whatever comes nearest. Only a new process resets its globals. */
final class CppToolchain extends Toolchain {
    static final String SOURCE = "solution.cpp";

    private static final int INSPECTION_SECONDS = 10;
    private static final int NEWEST_CLANG = 30;
    private static final int OLDEST_CLANG = 10;

    /** Older libraries bring these in with other headers, so accepted solutions leave them out. */
    private static final String FORGOTTEN_HEADERS = "algorithm array climits cstdint cstdio cstdlib cstring functional"
            + " iterator limits string tuple unordered_map vector";

    /** What a solution is let off, in the order of trying. Each but the first has a note of its name. */
    private enum Leniency {
        NONE,
        HEADERS,
        PERMISSIVE;

        List<String> options() {
            return switch (this) {
                // g++ only warns of narrowing, which the judge's clang++ refuses.
                case NONE -> List.of("-Werror=narrowing");
                case HEADERS ->
                    Stream.concat(
                                    NONE.options().stream(),
                                    Stream.of(FORGOTTEN_HEADERS.split(" "))
                                            .flatMap(name -> Stream.of("-include", name)))
                            .toList();
                case PERMISSIVE ->
                    Stream.concat(HEADERS.options().stream().skip(1), Stream.of("-w", "-fpermissive"))
                            .toList();
            };
        }
    }

    /** One way to compile, and the program that it makes. */
    private record Build(
            Source source, Problem problem, Workspace workspace, List<String> compiler, List<Message> notes)
            implements Program {
        @Override
        public Optional<Defect> inspect(String input, Mode mode) {
            return link("watched", SanitizerReport.COMPILER_OPTIONS).succeeded()
                    ? SanitizerReport.read(workspace
                            .run(executable("watched"), mode, input, INSPECTION_SECONDS)
                            .output())
                    : Optional.empty();
        }

        @Override
        public List<String> command(Limits limits, Mode mode) {
            return List.of(executable("solution"));
        }

        /** The driver forks for each case, which Windows cannot. */
        @Override
        public boolean runsManyCases() {
            return !Executables.ON_WINDOWS;
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace other) {
            return joined(new CppVariants(source, texts, true), other)
                    .or(() -> joined(new CppVariants(source, texts, false), other));
        }

        private Optional<Program> joined(CppVariants variants, Workspace other) {
            Build build = new Build(source, problem, other, compiler, List.of());
            List<String> options =
                    List.of("-O0", "-w", compiler.get(0).contains("clang") ? "-ferror-limit=0" : "-fmax-errors=0");
            Set<Integer> refused = new HashSet<>();
            for (boolean fewer = true; fewer; ) {
                write(variants.joined(refused), other);
                Workspace.Finished linked = build.link("solution", options);
                if (linked.succeeded()) {
                    return Optional.of(build);
                }
                fewer = refused.addAll(CppVariants.refusedIn(linked.output())) && !refused.contains(0);
            }
            return Optional.empty();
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
                        .run(List.of(compiler.get(0), "-dumpmachine"))
                        .output()
                        .contains("msvc");
                all.add(microsoft ? "-Wl,/STACK:8388608" : "-Wl,--stack,8388608");
            }
            return compile(all);
        }

        Workspace.Finished compile(List<String> options) {
            List<String> command = new ArrayList<>(compiler);
            command.addAll(List.of(
                    "-pipe", "-idirafter", "include", "-Dmain=foothold_unused", "-DFOOTHOLD_" + problem.name()));
            command.addAll(options);
            return workspace.run(command);
        }
    }

    CppToolchain() {
        super("cpp", "c++", "cc", "cxx");
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("#\\s*include\\b|\\bvector\\s*<|\\bstring\\s+solution\\b")
                .matcher(text)
                .find();
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        write(source.text() + "\n", workspace);
        Optional<CompileError> refusal = Optional.empty();
        for (Path compiler : compilers(workspace.executables())) {
            boolean afterOtherCompiler =
                    refusal.isPresent() && !compiler.getFileName().toString().startsWith("clang");
            boolean afterNewerStandard = false;
            for (Leniency leniency : Leniency.values()) {
                for (int standard : List.of(20, 17)) {
                    List<Message> notes = new ArrayList<>();
                    if (afterOtherCompiler) {
                        notes.add(MESSAGES.message("other.compiler", compiler.getFileName()));
                    }
                    if (leniency != Leniency.NONE && !(afterOtherCompiler && leniency == Leniency.PERMISSIVE)) {
                        notes.add(MESSAGES.message(leniency.name().toLowerCase(Locale.ROOT)));
                    }
                    if (afterNewerStandard && standard == 17) {
                        notes.add(MESSAGES.message("older.standard"));
                    }
                    List<String> command = new ArrayList<>(List.of(compiler.toString(), "-std=c++" + standard));
                    command.addAll(leniency.options());
                    Build build = new Build(source, problem, workspace, command, notes);
                    Workspace.Finished linked = build.link("solution", List.of("-O2"));
                    if (linked.succeeded()) {
                        return build;
                    }
                    // A compiler that is too old for the standard, or has no library, is no fault of the solution.
                    if (leniency == Leniency.NONE
                            && build.compile(List.of("-fsyntax-only", "driver.cpp"))
                                    .succeeded()) {
                        afterNewerStandard |= standard == 20;
                        refusal = refusal.or(() -> Optional.of(refusal(build, linked.output(), source)));
                    }
                }
            }
        }
        throw refusal.<RuntimeException>map(error -> error).orElseGet(() -> MESSAGES.error("missing.cpp"));
    }

    private static void write(String solution, Workspace workspace) {
        workspace.write(SOURCE, solution);
        workspace.write("driver.cpp", Workspace.resource("driver.cpp"));
        workspace.write("shim.cpp", Workspace.resource("shim.cpp"));
        workspace.write("include/bits/stdc++.h", Workspace.resource("stdc++.h"));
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
        Workspace.Finished alone = build.compile(List.of("-fsyntax-only", "-Wno-return-type", SOURCE));
        if (alone.succeeded() && together.lines().anyMatch(line -> line.matches("shim\\.cpp:\\d+:\\d+: error.*"))) {
            return CompileError.noSolution();
        }
        return CompileError.of((alone.succeeded() ? together : alone.output())
                .replace(SOURCE, source.name())
                .replace("foothold_unused", "main"));
    }
}
