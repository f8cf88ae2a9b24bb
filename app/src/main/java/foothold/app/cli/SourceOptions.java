package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.CaseReader;
import foothold.app.cases.syntax.Decoder;
import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import foothold.app.text.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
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

    Source read(Terminal terminal) {
        try {
            if (isStandardInput()) {
                Toolchain toolchain = toolchain("");
                return new Source("stdin", text(InputOptions.standardInput(terminal, "source.waiting")), toolchain);
            }
            Path path = Path.of(file);
            try (InputStream in = Files.newInputStream(path)) {
                String name = String.valueOf(path.getFileName());
                return new Source(name, text(in), toolchain(name.substring(name.lastIndexOf('.') + 1)));
            }
        } catch (InvalidPathException notAName) {
            throw CaseReader.missingFile(file);
        } catch (IOException failure) {
            throw CaseReader.unreadable(Path.of(file), failure);
        }
    }

    private String text(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw MESSAGES.error("source.large", file, MOST_MEGABYTES);
        }
        return Decoder.verbatim(bytes);
    }

    private Toolchain toolchain(String extension) {
        String known = Toolchain.all().stream().map(Toolchain::toString).collect(Collectors.joining(", "));
        String named = language;
        return named != null
                ? Toolchain.named(named).orElseThrow(() -> MESSAGES.error("usage.value", "--language", named, known))
                : Toolchain.named(extension).orElseThrow(() -> MESSAGES.error("source.language", known));
    }
}
