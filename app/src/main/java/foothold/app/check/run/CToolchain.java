package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** C11 with the GNU extensions, by clang or gcc. */
final class CToolchain extends Toolchain {
    private static final Pattern REFUSED = Pattern.compile("\\bvariant(\\d+)\\.[co]\\b");
    private static final String STRICT = "-Werror=implicit-function-declaration";

    /** What a solution is let off, in the order of trying, and the note that says so. */
    private record Leniency(List<String> options, List<Message> notes) {}

    private static final List<Leniency> LENIENCIES = List.of(
            new Leniency(List.of(STRICT), List.of()),
            new Leniency(
                    Stream.concat(
                                    Stream.of(STRICT),
                                    NativeCompiler.including("limits.h stdbool.h stdio.h stdlib.h string.h").stream())
                            .toList(),
                    List.of(MESSAGES.message("headers", "<string.h>, <stdlib.h>"))),
            // Older compilers only warn of these.
            new Leniency(
                    Stream.of(
                                    "implicit-function-declaration",
                                    "implicit-int",
                                    "int-conversion",
                                    "incompatible-pointer-types")
                            .map(warning -> "-Wno-" + warning)
                            .toList(),
                    List.of(MESSAGES.message("permissive.c"))));

    private record Build(Source source, NativeCompiler compiler, List<Message> notes) implements NativeCompiler.Built {
        /** Each variant is compiled by itself, with its number in the names that it defines. */
        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            NativeCompiler other = compiler.in(workspace);
            other.write("");
            String shim = Workspace.resource("shim.c").replace("#include \"solution.c\"", "");
            List<String> compiling = new ArrayList<>(List.of("-c", "-O0"));
            for (int number = 1; number <= texts.size(); number++) {
                workspace.write("variant" + number + ".c", renamings(number) + texts.get(number - 1) + "\n" + shim);
                compiling.add("variant" + number + ".c");
            }
            other.compile(compiling); // one that is refused leaves no object, and the linker names it
            boolean built = Batch.builds(texts.size(), REFUSED, kept -> {
                workspace.write("table.c", table(texts.size(), kept));
                return other.link(
                        "solution",
                        List.of("table.c"),
                        kept.stream().map(number -> "variant" + number + ".o").toList());
            });
            return built ? Optional.of(new Build(source, other, List.of())) : Optional.empty();
        }

        private String renamings(int number) {
            return Stream.concat(Stream.of("foothold_call", "foothold_unused"), definedNames(source.code()))
                    .distinct()
                    .map(name -> "#define " + name + " " + name + "_" + number + "\n")
                    .collect(Collectors.joining());
        }

        private static String table(int count, Collection<Integer> kept) {
            return kept.stream()
                            .map(number -> "void foothold_call_" + number + "(void);\n")
                            .collect(Collectors.joining())
                    + IntStream.rangeClosed(0, count)
                            .mapToObj(number -> kept.contains(number) ? "foothold_call_" + number : "0")
                            .collect(Collectors.joining(", ", "static void (*calls[])(void) = {", "};\n"))
                    + "int foothold_variant(void);\nvoid foothold_call(void) { calls[foothold_variant()](); }\n";
        }
    }

    CToolchain() {
        super("c");
    }

    /** Returns the names of the functions and variables at the top level. A prototype may be the library's. */
    private static Stream<String> definedNames(String code) {
        String outside = code.replaceAll("(?m)^[ \\t]*#(?:.*\\\\\\n)*+.*", "");
        for (String longer = ""; !longer.equals(outside); ) {
            longer = outside;
            outside = outside.replaceAll("\\([^()]*\\)", "`")
                    .replaceAll("\\{[^{}]*}", "@")
                    .replaceAll("\\[[^\\[\\]]*]", "");
        }
        return Pattern.compile("([\\p{L}_][\\p{L}\\w]*+)\\s*+(?:`\\s*+@|[,;]|=[^,;]*+)")
                .matcher(outside.replaceAll("\\b(typedef|extern)\\b[^;]*", ""))
                .results()
                .map(found -> found.group(1))
                .filter(name -> !name.equals("main"));
    }

    @Override
    public int slowness() {
        return 2;
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile("\\bchar\\s*\\*\\s*solution\\b|\\bsolution\\s*\\(\\s*int\\s*\\*\\s*\\*")
                        .matcher(text)
                        .find()
                && !Pattern.compile("#\\s*include\\s*<(\\w+|bits/.*)>|\\bstd::")
                        .matcher(text)
                        .find();
    }

    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Optional<CompileError> refusal = Optional.empty();
        for (Path path : NativeCompiler.find(workspace.executables(), "clang", "gcc", "cc")) {
            for (Leniency leniency : LENIENCIES) {
                // An inline function would otherwise have no body in a build that is not optimised.
                List<String> command = new ArrayList<>(List.of(path.toString(), "-std=gnu11", "-fgnu89-inline"));
                command.addAll(leniency.options());
                NativeCompiler compiler = new NativeCompiler("c", problem, workspace, command);
                compiler.write(source.text() + "\n");
                Workspace.Finished linked = compiler.link("solution", List.of("-O2"));
                if (linked.succeeded()) {
                    return new Build(source, compiler, leniency.notes());
                }
                if (refusal.isEmpty() && compiler.works()) {
                    refusal = Optional.of(compiler.refusal(linked.output(), source));
                }
            }
        }
        throw refusal.<RuntimeException>map(error -> error).orElseGet(() -> MESSAGES.error("missing.c"));
    }
}
