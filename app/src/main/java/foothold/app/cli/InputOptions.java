package foothold.app.cli;

import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.app.text.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Parameters;

/** A command's INPUT: a file, a case typed as arguments, or standard input. */
final class InputOptions {
    @Parameters(paramLabel = "INPUT", arity = "0..*", descriptionKey = "input")
    List<String> words = new ArrayList<>();

    /** Hands each entry to {@code sink} as it is read. */
    void read(Terminal terminal, Consumer<Entry> sink) {
        String text = String.join(" ", words);
        if (words.isEmpty() || text.equals("-")) {
            CaseReader.read(terminal.in(), sink);
        } else if (Files.exists(Path.of(text))) {
            CaseReader.read(Path.of(text), sink);
        } else {
            CaseReader.read(text, sink);
        }
    }
}
