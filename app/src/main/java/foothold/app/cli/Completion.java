package foothold.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Run by the build, to write the Bash and Zsh completion script to the file that it is given. */
public final class Completion {
    private Completion() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(file.getParent());
        Files.writeString(file, AutoComplete.bash("foothold", Commands.parser(Commands.NAMES)));
    }
}
