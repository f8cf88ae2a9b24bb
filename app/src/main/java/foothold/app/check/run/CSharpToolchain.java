package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.check.run.Declarations.Declaration;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C# on .NET 6 or later. */
final class CSharpToolchain extends Toolchain {
    private static final String SOURCE = "Solution.cs";
    private static final Pattern REFUSED = Pattern.compile("variant(\\d+).Solution\\.cs\\(\\d+,\\d+\\): error");
    private static final Pattern UNKNOWN_NAME = Pattern.compile("error CS(0103|0246|1061)\\b");
    private static final Pattern TYPE = Pattern.compile(
            "(?s)(\\[.*]\\s*)?[\\w\\s]*\\b(class|struct|enum|interface|record|namespace|delegate)\\b.*");
    private static final Pattern DIRECTIVE = Pattern.compile("(?s)(#|(global\\s+)?using\\s+(?!var\\b|\\()).*");

    /** Each ends where a statement surely begins. */
    private static final Pattern STATEMENT = Pattern.compile(String.join(
            "|",
            "(?<=[;{}])\\s*+(?=(if|for|foreach|return|Environment)\\b)",
            // After a brace, a while may be the end of a do.
            "(?<=[;{])\\s*+(?=while\\b)|(?<=})\\s*+(?=while\\b(?!.*\\)\\s*;[ \\t]*\\n))",
            "\\b(void|int|bool|string)\\s++\\w++\\s*+\\([^;{}()]*+\\)\\s*+\\{"));

    /** What a new project has without asking, so that files from an editor leave it out. */
    private static final String IMPLICIT_USINGS =
            "global using System; global using System.Collections.Generic; global using System.IO; global using System.Linq;";

    private record OnDotnet(Source source, Dotnet dotnet, Problem problem, boolean marked, boolean implicitUsings)
            implements Program.Driven {
        @Override
        public List<String> command(Limits limits, Mode mode) {
            return dotnet.command(problem.toString());
        }

        @Override
        public Optional<Program> variants(List<String> texts, Workspace workspace) {
            for (int number = 1; number <= texts.size(); number++) {
                String text = prepared(source.withText(texts.get(number - 1)))
                        .replaceFirst("(?m)^[ \\t]*namespace\\s+[^\\s;{]+\\s*;", "");
                workspace.write(file(number), "namespace Variant" + number + " {\n" + text + "\n}");
            }
            return Batch.builds(
                            texts.size(),
                            REFUSED,
                            kept -> compile(kept.stream().map(OnDotnet::file).toList(), workspace))
                    ? Optional.of(this)
                    : Optional.empty();
        }

        private static String file(int variant) {
            return "variant" + variant + "/" + SOURCE;
        }

        Workspace.Finished compile(Workspace workspace) {
            workspace.write(SOURCE, prepared(source));
            return compile(List.of(SOURCE), workspace);
        }

        private Workspace.Finished compile(List<String> files, Workspace workspace) {
            workspace.copy("Driver.cs");
            workspace.write("Usings.cs", implicitUsings ? IMPLICIT_USINGS : "");
            return dotnet.compile(
                    Stream.concat(Stream.of("-main:FootholdDriver.Driver", "Driver.cs", "Usings.cs"), files.stream())
                            .toList(),
                    workspace);
        }

        private String prepared(Source any) {
            Source classes = withoutTopLevelStatements(any);
            return marked ? withMarks(classes) : classes.text();
        }

        @Override
        public List<Message> notes() {
            List<Message> notes = new ArrayList<>(source.classNameNote());
            if (implicitUsings) {
                notes.add(MESSAGES.message("usings"));
            }
            if (!withoutTopLevelStatements(source).equals(source)) {
                notes.add(MESSAGES.message("skipped"));
            }
            return notes;
        }

        @Override
        public long runtimeMegabytes() {
            return 256;
        }
    }

    CSharpToolchain() {
        super("csharp", "cs", "c#");
    }

    @Override
    public int slowness() {
        return 2;
    }

    @Override
    boolean isLanguageOf(String text) {
        return Pattern.compile(
                        "\\busing\\s+System\\b|\\bsolution\\s*\\(\\s*int\\s*\\[\\s*,|\\bpublic\\s+(static\\s+)?string\\s+solution\\b")
                .matcher(text)
                .find();
    }

    @Override
    public String abs() {
        return "Math.Abs";
    }

    @Override
    String commentOrString() {
        return "(?<=@|@\\$)\"(?:[^\"]++|\"\")*+\"|" + super.commentOrString();
    }

    /** The marks are put in by a pattern, so a file is refused only without them. */
    @Override
    Program build(Source source, Problem problem, Workspace workspace) {
        Dotnet dotnet = Dotnet.find(workspace).orElseThrow(() -> MESSAGES.error("missing.csharp"));
        OnDotnet program = new OnDotnet(source, dotnet, problem, true, false);
        Workspace.Finished compiled = program.compile(workspace);
        if (UNKNOWN_NAME.matcher(compiled.output()).find()) {
            program = new OnDotnet(source, dotnet, problem, true, true);
            compiled = program.compile(workspace);
        }
        if (!compiled.succeeded()) {
            program = new OnDotnet(source, dotnet, problem, false, program.implicitUsings());
            compiled = program.compile(workspace);
        }
        if (compiled.succeeded()) {
            return program;
        }
        String complaints = compiled.output();
        throw complaints.contains(SOURCE + "(")
                ? CompileError.of(complaints.replaceAll(
                        "Solution\\.cs\\((\\d+),\\d+\\)", Matcher.quoteReplacement(source.name()) + ":$1"))
                : broken(dotnet.launcher(), complaints);
    }

    /** They are the file's own main, and come before its first type. */
    private static Source withoutTopLevelStatements(Source source) {
        StringBuilder text = new StringBuilder(source.text());
        for (Declaration each : Declarations.in(source.code())) {
            if (TYPE.matcher(each.code()).matches()) {
                return source.withText(text.toString());
            }
            if (!DIRECTIVE.matcher(each.code()).matches()) {
                text.replace(each.from(), each.to(), Source.blank(each.code()));
            }
        }
        return source;
    }

    /** The driver's {@code Marks} says what they are for. */
    private static String withMarks(Source source) {
        StringBuilder marked = new StringBuilder();
        int from = 0;
        long line = 1;
        for (MatchResult statement : STATEMENT.matcher(source.code()).results().toList()) {
            String before = source.text().substring(from, statement.end());
            line += before.chars().filter(c -> c == '\n').count();
            marked.append(before)
                    .append("FootholdDriver.Marks.At(")
                    .append(line)
                    .append("); ");
            from = statement.end();
        }
        return marked + source.text().substring(from);
    }
}
