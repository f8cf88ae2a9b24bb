package foothold.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import foothold.app.text.Language;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;

/** One run of the program inside the test's own process, with both outputs redirected. */
public record Invocation(int exitCode, String out, String err) {
    /** The project's root folder. */
    public static final Path ROOT =
            Path.of(System.getProperty("foothold.root", "..")).normalize();

    public static Invocation of(String... arguments) {
        return withInput("", arguments);
    }

    public static Invocation withInput(String input, String... arguments) {
        return withInput(input.getBytes(UTF_8), arguments);
    }

    public static Invocation withInput(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Language language = Main.chosenLanguage(List.of(arguments)).orElse(Language.EN);
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input), Output.redirected(out), Output.redirected(err), language, 80);
        int exitCode = Main.run(terminal, arguments);
        return new Invocation(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
