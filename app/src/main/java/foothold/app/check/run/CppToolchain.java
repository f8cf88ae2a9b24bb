package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++20 with clang++, as on the judge, or failing that whatever comes nearest. */
final class CppToolchain extends Toolchain {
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
                    Stream.concat(NONE.options().stream(), NativeCompiler.including(FORGOTTEN_HEADERS).stream())
                            .toList();
                case PERMISSIVE ->
                    Stream.concat(HEADERS.options().stream().skip(1), Stream.of("-w", "-fpermissive"))
                            .toList();
            };
        }
    }

    private record Build(Source source, NativeCompiler compiler, List<Message> notes) implements NativeCompiler.Built {
        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            NativeCompiler other = compiler.in(workspace);
            List<String> options = List.of(
                    "-O0", "-w", other.command().get(0).contains("clang") ? "-ferror-limit=0" : "-fmax-errors=0");
            for (boolean sharesTypes : List.of(true, false)) {
                CppVariants variants = new CppVariants(source, texts, sharesTypes);
                if (Batch.builds(texts.size(), CppVariants.REFUSED, kept -> {
                    write(variants.joined(kept), other);
                    return other.link("solution", options);
                })) {
                    return Optional.of(new Build(source, other, List.of()));
                }
            }
            return Optional.empty();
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
                        notes.add(MESSAGES.message(
                                leniency.name().toLowerCase(Locale.ROOT), "<algorithm>, <climits>, <cstring>"));
                    }
                    if (afterNewerStandard && standard == 17) {
                        notes.add(MESSAGES.message("older.standard"));
                    }
                    List<String> command = new ArrayList<>(List.of(compiler.toString(), "-std=c++" + standard));
                    command.addAll(leniency.options());
                    NativeCompiler attempt = new NativeCompiler("cpp", problem, workspace, command);
                    write(source.text() + "\n", attempt);
                    Workspace.Finished linked = attempt.link("solution", List.of("-O2"));
                    if (linked.succeeded()) {
                        return new Build(source, attempt, notes);
                    }
                    if (leniency == Leniency.NONE && attempt.works()) {
                        afterNewerStandard |= standard == 20;
                        refusal = refusal.or(() -> Optional.of(attempt.refusal(linked.output(), source)));
                    }
                }
            }
        }
        throw refusal.<RuntimeException>map(error -> error).orElseGet(() -> MESSAGES.error("missing.cpp"));
    }

    private static void write(String solution, NativeCompiler compiler) {
        compiler.write(solution);
        compiler.workspace().write("include/bits/stdc++.h", Workspace.resource("stdc++.h"));
    }

    static List<Path> compilers(Executables executables) {
        return NativeCompiler.find(executables, "clang++", "g++", "c++");
    }
}
