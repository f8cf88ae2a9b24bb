package foothold.app.cases;

import foothold.app.cases.find.Candidate;
import foothold.app.cases.find.Finder;
import foothold.app.cases.syntax.Decoder;
import foothold.app.cases.syntax.Line;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Reads cases in any form that people bring them: decodes the text, finds the values, and binds them by name or position.
 * JSON Lines is handed on line by line, and any other text once it has ended. A fault of the whole input, such as having
 * no case, is thrown as a {@link UserError}.
 */
public final class CaseReader {
    static final Bundle MESSAGES = new Bundle("foothold.app.cases.messages");

    /** Text with this many lines that are not JSON objects before its first one is not JSON Lines. */
    private static final int LONGEST_PREAMBLE = 10;

    /** More blank lines in a row than this mean nothing more, and are not kept. */
    private static final int LONGEST_GAP = 40;

    private final MazeOverrides overrides;
    private final Consumer<Entry> sink;
    private final Message source;
    private final IntFunction<Optional<Message>> places;

    private CaseReader(
            MazeOverrides overrides, Consumer<Entry> sink, Message source, IntFunction<Optional<Message>> places) {
        this.overrides = overrides;
        this.sink = sink;
        this.source = source;
        this.places = places;
    }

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
        String name = file.toString();
        try (InputStream in = Files.newInputStream(file)) {
            new CaseReader(
                            overrides,
                            sink,
                            language -> name,
                            line -> Optional.of(MESSAGES.message("place.file", name, line)))
                    .read(Decoder.of(in), Files.size(file));
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    public static void read(InputStream in, MazeOverrides overrides, Consumer<Entry> sink) {
        Message source = MESSAGES.message("input");
        try {
            new CaseReader(overrides, sink, source, CaseReader::atLine).read(Decoder.of(in), 0);
        } catch (IOException failure) {
            throw MESSAGES.error("unreadable", source, String.valueOf(failure.getMessage()));
        }
    }

    public static void read(String text, MazeOverrides overrides, Consumer<Entry> sink) {
        boolean oneLine = text.strip().lines().limit(2).count() < 2;
        try {
            new CaseReader(
                            overrides,
                            sink,
                            MESSAGES.message("input"),
                            line -> oneLine ? Optional.empty() : atLine(line))
                    .read(Decoder.of(text), text.length());
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public static UserError missingFile(String name) {
        return MESSAGES.error("file.missing", name);
    }

    /** Says why {@code file} could not be read. */
    public static UserError unreadable(Path file, IOException failure) {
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

    private void read(Decoder decoder, long knownSize) throws IOException {
        List<Line> lines = new ArrayList<>();
        long size = 0;
        int preamble = 0;
        int blanks = 0;
        for (Line line = decoder.next(); line != null; line = decoder.next()) {
            String text = line.text().strip();
            if (preamble < LONGEST_PREAMBLE && isRecord(line, lines.isEmpty())) {
                readOtherLines(lines);
                readRecords(line, decoder);
                return;
            }
            if (!text.isEmpty() && "{#/".indexOf(text.charAt(0)) < 0) {
                boolean opensMore = "[(=,".indexOf(text.charAt(text.length() - 1)) >= 0 || text.startsWith("```");
                preamble += opensMore && preamble < LONGEST_PREAMBLE ? LONGEST_PREAMBLE : 1;
            }
            size += line.text().length() + 1;
            if (size > Decoder.LIMIT + 1 || (knownSize > Decoder.LIMIT && preamble >= LONGEST_PREAMBLE)) {
                throw Decoder.tooLarge();
            }
            blanks = text.isEmpty() ? blanks + 1 : 0;
            if (blanks <= (lines.isEmpty() ? 0 : LONGEST_GAP)) {
                lines.add(line);
            }
        }
        readText(lines);
    }

    /** A whole object that is no part of another. Only the first may be indented, as the parts of others are. */
    private static boolean isRecord(Line line, boolean first) {
        String text = first ? line.text().strip() : line.text().stripTrailing();
        int depth = 0;
        for (int i = 0; i < text.length() && text.startsWith("{"); i++) {
            depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
        }
        return depth == 0 && text.startsWith("{") && text.endsWith("}") && text.contains(":");
    }

    /** What stands between whole records is cases in another form, or else lines that are bad records. */
    private void readOtherLines(List<Line> lines) {
        List<Line> live =
                lines.stream().filter(line -> !Finder.inRecord(line).isEmpty()).toList();
        List<Entry> entries = live.size() < 2
                ? List.of()
                : Finder.inText(lines, false).stream().map(this::entry).toList();
        if (!entries.isEmpty()
                && (entries.stream().allMatch(Entry.Valid.class::isInstance)
                        || live.stream().anyMatch(Finder::opensBlock))) {
            entries.forEach(sink);
        } else {
            live.forEach(this::readRecord);
        }
    }

    private void readRecords(Line first, Decoder decoder) throws IOException {
        List<Line> block = new ArrayList<>();
        long size = 0;
        for (Line line = first; line != null; ) {
            if (!block.isEmpty() && isRecord(line, false)) {
                readOtherLines(block);
                block.clear();
                size = 0;
            }
            if (block.isEmpty() && !Finder.opensBlock(line)) {
                readRecord(line);
            } else {
                block.add(line);
                size += line.text().length() + 1;
            }
            if (size > Decoder.LIMIT) {
                throw Decoder.tooLarge();
            }
            try {
                line = decoder.next();
            } catch (UserError tooLarge) {
                sink.accept(new Entry.Invalid(tooLarge, places.apply(decoder.lineNumber())));
                line = line.blank();
            }
        }
        readOtherLines(block);
    }

    private void readRecord(Line line) {
        for (Candidate candidate : Finder.inRecord(line)) {
            sink.accept(entry(candidate));
        }
    }

    private void readText(List<Line> lines) {
        if (lines.isEmpty()) {
            throw MESSAGES.error("empty", source);
        }
        if (isBinary(lines)) {
            throw MESSAGES.error("binary", source);
        }
        List<Candidate> found = Finder.inText(lines, !overrides.values().isEmpty());
        if (found.isEmpty()) {
            throw MESSAGES.error("none", source);
        }
        found.forEach(candidate -> sink.accept(entry(candidate)));
    }

    private static boolean isBinary(List<Line> lines) {
        int[] sample = lines.stream()
                .flatMapToInt(line -> line.text().chars())
                .limit(4096)
                .toArray();
        int controls = 0;
        for (int c : sample) {
            controls += c < ' ' && c != '\t' ? 1 : 0;
        }
        return controls > sample.length / 25;
    }

    private Entry entry(Candidate candidate) {
        return Binder.bind(candidate, overrides, places.apply(candidate.line()));
    }
}
