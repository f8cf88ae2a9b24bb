package foothold.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The first release, built from git to be measured side by side with this one. */
final class Release {
    private static final String COMMIT = "b42000b";
    private static final Path FOLDER = Path.of("bench", "target", "release");

    private Release() {}

    /** Returns a run of its launcher, having built it if need be. */
    static Command foothold(String... arguments) throws IOException, InterruptedException {
        String launcher = FOLDER.resolve("foothold").toString();
        if (!Files.exists(Path.of(launcher))) {
            new Command(List.of("git", "clone", "--quiet", "--no-checkout", ".", FOLDER.toString())).seconds();
            new Command(List.of("git", "-C", FOLDER.toString(), "checkout", "--quiet", COMMIT)).seconds();
            new Command(List.of(launcher, "--version")).seconds();
        }
        return new Command(
                Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList());
    }
}
