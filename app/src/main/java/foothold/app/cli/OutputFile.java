package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.text.Message;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The file that {@code --output} names. Results go to a draft beside it, which takes its place once the run has ended.
 * A run that fails leaves the file as it was, and what it did write goes to standard output.
 */
final class OutputFile {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

    /** A command's run. */
    @FunctionalInterface
    interface Work {
        /** Returns whether it ran to its end. */
        boolean writeTo(Terminal terminal);
    }

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    /**
     * Refuses, before any work is done, a path that cannot be a file.
     *
     * @param others the files that the command reads or writes, which it may not be by any name
     */
    static OutputFile at(Path path, List<Path> others) {
        if (Files.isDirectory(path)) {
            throw MESSAGES.error("output.folder", path);
        }
        if (!Files.isDirectory(path.toAbsolutePath().resolveSibling(""))) {
            throw MESSAGES.error("output.noFolder", path);
        }
        if (Stream.concat(others.stream(), Stream.of(STANDARD_INPUT)).anyMatch(other -> isSame(path, other))) {
            throw MESSAGES.error("output.input", path);
        }
        return new OutputFile(path);
    }

    private static boolean isSame(Path path, Path other) {
        try {
            return Files.exists(path)
                    ? Files.isRegularFile(path) && Files.isSameFile(path, other)
                    : path.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
        } catch (IOException noSuchFile) {
            return false;
        }
    }

    void write(Terminal terminal, Work work) {
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                fill(path, terminal, work); // a device or a pipe, which must stay what it is
            } else if (Files.exists(path) && !Files.isWritable(path)) {
                throw new AccessDeniedException(path.toString());
            } else {
                replace(Files.exists(path) ? path.toRealPath() : path, terminal, work);
            }
        } catch (IOException failure) {
            throw MESSAGES.error("output.unwritten", path, reason(failure));
        }
    }

    private void replace(Path target, Terminal terminal, Work work) throws IOException {
        Path draft = Files.createFile(target.resolveSibling(".foothold-" + UUID.randomUUID() + ".tmp"));
        draft.toFile().deleteOnExit();
        try {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            if (fill(draft, terminal, work) && (terminal.exitCode() < ExitCode.BAD_INPUT || holdsResult(draft))) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            if (Files.exists(draft)) { // Excel, for one, lets nobody replace a file that it has open
                giveUp(draft, terminal);
            }
        }
    }

    private static boolean fill(Path file, Terminal terminal, Work work) throws IOException {
        // Unlike a channel, this stream stays open when Ctrl-C interrupts the thread.
        try (OutputStream stream = new FileOutputStream(file.toFile());
                Output out = Output.redirected(stream)) {
            Terminal redirected = terminal.writingTo(out);
            try {
                return work.writeTo(redirected);
            } finally {
                terminal.raiseExitCode(redirected.exitCode());
            }
        } catch (Output.Broken broken) {
            throw new IOException(broken.reason(), broken);
        }
    }

    /** One bad case among good ones does not fail the run. */
    private static boolean holdsResult(Path draft) throws IOException {
        try (Stream<String> lines = Files.lines(draft)) {
            return lines.anyMatch(line -> !line.matches("|error|unknown|\\{\"error\":.*"));
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private void giveUp(Path draft, Terminal terminal) throws IOException {
        try (Reader written = Files.newBufferedReader(draft)) {
            if (written.transferTo(terminal.out()) > 0) {
                terminal.complain(MESSAGES.message("output.kept", path));
            }
        } finally {
            Files.delete(draft);
        }
    }

    static Message reason(IOException failure) {
        String words = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return words == null ? MESSAGES.message("output.denied") : language -> words;
    }
}
