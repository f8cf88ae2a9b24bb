package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.app.cases.MazeOverrides;
import foothold.app.cases.TestFolder;
import foothold.app.text.Terminal;
import foothold.app.text.UserError;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command's INPUT: files, folders of tests, a case typed as arguments, standard input, or a map. */
final class InputOptions {
    @Parameters(paramLabel = "INPUT", arity = "0..*", descriptionKey = "input")
    List<String> words = new ArrayList<>();

    @Option(names = "--map", paramLabel = "FILE")
    @Nullable
    String map;

    @Option(names = "--from", paramLabel = "ROW,COL")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "ROW,COL")
    @Nullable
    String to;

    @Option(names = "--steps", paramLabel = "K")
    @Nullable
    String steps;

    /** Hands each entry to {@code sink} as it is read. */
    void read(Terminal terminal, Consumer<Entry> sink) {
        MazeOverrides overrides = new MazeOverrides(from, to, steps);
        if (map != null && !words.isEmpty()) {
            throw MESSAGES.error("input.map", words.get(0));
        }
        String text = map != null ? map : String.join(" ", words);
        if ((map == null && words.isEmpty()) || text.equals("-")) {
            CaseReader.read(standardInput(terminal, "input.waiting"), overrides, sink);
        } else if (exists(text)) {
            CaseReader.read(Path.of(text), overrides, sink);
        } else if (map != null) {
            throw CaseReader.missingFile(map);
        } else if (words.stream().allMatch(InputOptions::exists)) {
            words.forEach(word -> CaseReader.read(Path.of(word), overrides, sink));
        } else {
            readTyped(text, overrides, sink);
        }
    }

    /** Returns the files that {@link #read} may open. */
    List<Path> files() {
        return Stream.concat(words.stream(), Stream.of(String.join(" ", words), map == null ? "" : map))
                .filter(InputOptions::exists)
                .map(Path::of)
                .flatMap(path -> Files.isDirectory(path) ? TestFolder.files(path).stream() : Stream.of(path))
                .toList();
    }

    /** Words that give no valid case and look like a file's name are taken for one. */
    private void readTyped(String text, MazeOverrides overrides, Consumer<Entry> sink) {
        // cmd.exe leaves single quotes on, and PowerShell users escape the double ones.
        String typed = text.replace("\\\"", "\"");
        boolean quoted = typed.length() > 2 && typed.startsWith("'") && typed.indexOf('\'', 1) == typed.length() - 1;
        List<Entry> entries = new ArrayList<>();
        try {
            CaseReader.read(quoted ? typed.substring(1, typed.length() - 1) : typed, overrides, entries::add);
        } catch (UserError noCase) {
            throw looksLikeFile(text) ? missingFile() : noCase;
        }
        if (entries.stream().noneMatch(Entry.Valid.class::isInstance) && looksLikeFile(text)) {
            throw missingFile();
        }
        entries.forEach(sink);
    }

    private static boolean looksLikeFile(String text) {
        return text.matches("[^\\[{=\\n]*\\.[a-z][a-z0-9]{0,5}|[^\\[{(=,;\\s]*[\\p{L}/\\\\&&[^SEAB]][^\\[{(=,;\\s]*");
    }

    private UserError missingFile() {
        boolean several = words.stream().anyMatch(InputOptions::exists);
        return CaseReader.missingFile(
                several
                        ? words.stream()
                                .filter(word -> !exists(word))
                                .findFirst()
                                .orElseThrow()
                        : String.join(" ", words));
    }

    static boolean exists(String name) {
        try {
            return !name.isEmpty() && Files.exists(Path.of(name));
        } catch (InvalidPathException notAName) {
            return false;
        }
    }

    /** The answers so far are sent before each wait for input, so a program can converse through pipes. */
    @SuppressWarnings("SystemConsoleNull") // where there always is a console, the hint is only needless
    static InputStream standardInput(Terminal terminal, String hintKey) {
        if (terminal.out().isTerminal() && System.console() != null) {
            terminal.tell(MESSAGES.message(hintKey));
        }
        return new FilterInputStream(terminal.in()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                terminal.out().flush();
                return super.read(bytes, offset, length);
            }
        };
    }
}
