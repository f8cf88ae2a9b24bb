package foothold.app.explain.svg;

import static foothold.app.explain.svg.Canvas.MESSAGES;

import foothold.app.text.Columns;
import foothold.app.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file that {@code --svg} names. It is never one of the inputs, and it is written whole or not at all. */
public final class PictureFile {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

    /** Only known kinds are refused, since the end of a name such as {@code tmp.x4Fq} or {@code v1.2} promises nothing. */
    private static final Pattern OTHER_KIND = Pattern.compile(
            "\\.(a?png|jpe?g|jfif|jxl|gif|bmp|webp|tiff?|ico|avif|hei[cf]|psd|ai|e?ps|[ew]mf|svgz|mp4|webm"
                    + "|pdf|rtf|docx?|pptx?|xlsx?|od[tpsg]|hwpx?|zip|t?gz|tar|7z"
                    + "|jsonl?|[ct]sv|java|py|js|c|cpp)\\z",
            Pattern.CASE_INSENSITIVE);

    private final Path path;

    private PictureFile(Path path) {
        this.path = path;
    }

    /**
     * Refuses, before any work is done, a path that is one of {@code inputs} by any name, cannot be a new file, or is
     * named as another kind of file.
     */
    public static PictureFile at(Path path, List<Path> inputs) {
        PictureFile file = new PictureFile(path);
        if (Files.isDirectory(path)) {
            throw MESSAGES.error("file.folder", file.name());
        }
        if (!Files.isDirectory(path.toAbsolutePath().resolveSibling(""))) {
            throw MESSAGES.error("file.noFolder", file.name());
        }
        if (file.is(STANDARD_INPUT) || inputs.stream().anyMatch(file::is)) {
            throw MESSAGES.error("file.input", file.name());
        }
        Matcher extension = OTHER_KIND.matcher(file.name());
        if (extension.find()) {
            throw MESSAGES.error("file.kind", file.name(), extension.group(), extension.replaceFirst(".svg"));
        }
        return file;
    }

    private boolean is(Path other) {
        try {
            return Files.isRegularFile(path) && Files.isSameFile(path, other);
        } catch (IOException noSuchFile) {
            return false;
        }
    }

    public String name() {
        return Columns.printable(path.toString());
    }

    public void write(String svg) {
        try {
            if (!Files.exists(path)) {
                replace(path, svg);
            } else if (!Files.isRegularFile(path)) {
                Files.writeString(path, svg); // a device or a pipe, which must stay what it is
            } else if (Files.isWritable(path)) {
                replace(path.toRealPath(), svg);
            } else {
                throw new AccessDeniedException(name());
            }
        } catch (IOException failure) {
            throw MESSAGES.error("file.failed", name(), reason(failure));
        }
    }

    private static void replace(Path target, String svg) throws IOException {
        Path draft = target.resolveSibling(".foothold-" + UUID.randomUUID() + ".tmp");
        try {
            Files.writeString(draft, svg, StandardOpenOption.CREATE_NEW);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Message reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return MESSAGES.message("file.denied");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? MESSAGES.message("file.refused") : language -> reason;
    }
}
