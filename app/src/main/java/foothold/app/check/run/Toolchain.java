package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.UserError;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One programming language. A new one needs a class like those here, and a driver among this package's resources. */
public abstract class Toolchain {
    private final List<String> names;

    /** The first name is the language's own. The others are its files' extensions and its nicknames. */
    Toolchain(String... names) {
        this.names = List.of(names);
    }

    /** Returns them in the order of guessing: what looks like Java or C++ may be one of the others. */
    public static List<Toolchain> all() {
        return List.of(
                new KotlinToolchain(),
                new GoToolchain(),
                new CSharpToolchain(),
                new CToolchain(),
                new JavaToolchain(),
                new CppToolchain(),
                new PythonToolchain(),
                new JavaScriptToolchain());
    }

    /** Returns the language with this name or file extension. */
    public static Optional<Toolchain> named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return all().stream().filter(each -> each.names.contains(lower)).findFirst();
    }

    /** Returns the language that a solution looks like. */
    public static Optional<Toolchain> guess(String text) {
        return all().stream().filter(each -> each.isLanguageOf(text)).findFirst();
    }

    abstract boolean isLanguageOf(String text);

    /** Returns the function that gives an absolute value. */
    public String abs() {
        return "abs";
    }

    /** Returns whether blocks are marked by indentation, and not by braces. */
    public final boolean indents() {
        return syntax() == Syntax.INDENTED;
    }

    public Syntax syntax() {
        return Syntax.SEMICOLONS;
    }

    /** Returns how many times the usual time a search for the faulty line is given, where edits are slow to build or run. */
    public int slowness() {
        return 1;
    }

    /** Returns a regular expression for a comment or a string. */
    String commentOrString() {
        return "//.*|/\\*[\\s\\S]*?\\*/|\"\"\"[\\s\\S]*?\"\"\"|`[^`]*+`|" + Source.ONE_LINE_STRING;
    }

    /**
     * Makes {@code source} ready to run in {@code workspace}.
     *
     * @throws UserError if the language's tools are not installed
     * @throws CompileError if they refuse the source
     */
    abstract Program build(Source source, Problem problem, Workspace workspace);

    /** Returns the error for a tool that failed with no complaint about the solution. */
    static UserError broken(Path tool, String output) {
        return Runner.MESSAGES.error("broken", tool, CompileError.of(output));
    }

    @Override
    public String toString() {
        return names.get(0);
    }
}
