package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.CaseReader;
import foothold.app.cases.syntax.Decoder;
import foothold.app.check.paste.Paste;
import foothold.app.check.run.Toolchain;
import foothold.app.text.Terminal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The solution that {@code check} runs: a file or standard input, and its language. */
final class SourceOptions {
    private static final int MOST_MEGABYTES = 16;

    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    String file = "-";

    @Option(names = "--language", paramLabel = "NAME")
    @Nullable
    String language;

    boolean isStandardInput() {
        return file.equals("-");
    }

    Paste read(Terminal terminal) {
        try {
            if (isStandardInput()) {
                return paste("stdin", InputOptions.standardInput(terminal, "source.waiting"));
            }
            Path path = Path.of(file);
            try (InputStream in = Files.newInputStream(path)) {
                return paste(String.valueOf(path.getFileName()), in);
            }
        } catch (InvalidPathException notAName) {
            throw CaseReader.missingFile(file);
        } catch (IOException failure) {
            throw CaseReader.unreadable(Path.of(file), failure);
        }
    }

    private Paste paste(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw MESSAGES.error("source.large", file, MOST_MEGABYTES);
        }
        String text = Decoder.verbatim(bytes);
        return Paste.of(name, text, toolchain(name.substring(name.lastIndexOf('.') + 1), text));
    }

    private Toolchain toolchain(String extension, String text) {
        String known = Toolchain.all().stream().map(Toolchain::toString).collect(Collectors.joining(", "));
        String named = language;
        if (named != null) {
            return Toolchain.named(named).orElseThrow(() -> MESSAGES.error("usage.value", "--language", named, known));
        }
        boolean saysNothing =
                isStandardInput() || List.of("md", "markdown", "txt").contains(extension.toLowerCase(Locale.ROOT));
        return (saysNothing ? Paste.languageOf(text) : Toolchain.named(extension))
                .orElseThrow(() -> MESSAGES.error("source.language", known));
    }

    /** Returns these options as they would be typed again, in a shell of this system. */
    String typed() {
        String name = file.startsWith("-") && !isStandardInput() ? "./" + file : file;
        if (!name.matches("[\\p{L}\\w./:+-]+")) {
            name = File.separatorChar == '\\' ? '"' + name + '"' : "'" + name.replace("'", "'\\''") + "'";
        }
        return language == null ? name : name + " --language " + language;
    }
}
