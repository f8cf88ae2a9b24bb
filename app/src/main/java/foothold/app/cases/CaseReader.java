package foothold.app.cases;

import foothold.app.cases.find.Finder;
import foothold.app.cases.syntax.Decoder;
import foothold.app.cases.syntax.Lines;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Reads cases in any form that people bring them: decodes the text, finds the values, and binds them by name or position.
 * JSON Lines and tables are handed on line by line, and any other text once it has ended. A fault of the whole input,
 * such as having no case, is thrown as a {@link UserError}.
 */
public final class CaseReader {
    static final Bundle MESSAGES = new Bundle("foothold.app.cases.messages");

    private static final Message INPUT = MESSAGES.message("input");

    private CaseReader() {}

    public static void read(Path file, Consumer<Entry> sink) {
        read(file, MazeOverrides.NONE, sink);
    }

    public static void read(InputStream in, Consumer<Entry> sink) {
        read(in, MazeOverrides.NONE, sink);
    }

    public static void read(String text, Consumer<Entry> sink) {
        read(text, MazeOverrides.NONE, sink);
    }

    public static void read(Path file, MazeOverrides overrides, Consumer<Entry> sink) {
        if (Files.isDirectory(file)) {
            TestFolder.read(file, overrides, sink);
            return;
        }
        String name = file.toString();
        try (InputStream in = Files.newInputStream(file)) {
            read(
                    Decoder.of(in),
                    language -> name,
                    line -> Optional.of(MESSAGES.message("place.file", name, line)),
                    overrides,
                    sink);
        } catch (IOException | Decoder.Unreadable failure) {
            throw unreadable(file, failure);
        }
    }

    public static void read(InputStream in, MazeOverrides overrides, Consumer<Entry> sink) {
        try {
            read(Decoder.of(in), INPUT, CaseReader::atLine, overrides, sink);
        } catch (IOException | Decoder.Unreadable failure) {
            throw MESSAGES.error("unreadable", INPUT, String.valueOf(failure.getMessage()));
        }
    }

    public static void read(String text, MazeOverrides overrides, Consumer<Entry> sink) {
        boolean oneLine = text.strip().lines().limit(2).count() < 2;
        read(Decoder.of(text), INPUT, line -> oneLine ? Optional.empty() : atLine(line), overrides, sink);
    }

    private static void read(
            Decoder decoder,
            Message source,
            IntFunction<Optional<Message>> places,
            MazeOverrides overrides,
            Consumer<Entry> sink) {
        Lines lines = new Lines(decoder::next);
        boolean any = Finder.find(lines, !overrides.values().isEmpty(), candidate -> {
            if (decoder.isBinary()) {
                throw MESSAGES.error("binary", source);
            }
            sink.accept(Binder.bind(candidate, overrides, places.apply(candidate.line())));
        });
        if (!any) {
            boolean blank = lines.passed().stream().allMatch(line -> line.text().isBlank());
            throw MESSAGES.error(blank ? "empty" : decoder.isBinary() ? "binary" : "none", source);
        }
    }

    public static UserError missingFile(String name) {
        return MESSAGES.error("file.missing", name);
    }

    /** Says why {@code file} could not be read. */
    public static UserError unreadable(Path file, Exception failure) {
        String name = file.toString();
        if (Files.isDirectory(file)) {
            return MESSAGES.error("file.folder", name);
        }
        if (failure instanceof NoSuchFileException) {
            return missingFile(name);
        }
        return failure instanceof AccessDeniedException
                ? MESSAGES.error("file.denied", name)
                : MESSAGES.error("unreadable", name, String.valueOf(failure.getMessage()));
    }

    private static Optional<Message> atLine(int line) {
        return Optional.of(MESSAGES.message("place.line", line));
    }
}
