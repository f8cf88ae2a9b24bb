package foothold.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in for a browser is a shell script")
class ServeIT {
    @TempDir
    Path folder;

    private Server serve(String... options) throws IOException {
        Path browser = Files.writeString(folder.resolve("browser"), """
                #!/bin/sh
                echo "$1" > "$0.new" && mv "$0.new" "$0.opened"
                """);
        Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));
        ProcessBuilder command = Server.command(options).redirectError(ProcessBuilder.Redirect.PIPE);
        command.environment().put("BROWSER", browser.toString());
        return Server.start(command);
    }

    /** Returns what the browser was given. */
    private String opened() throws IOException, InterruptedException {
        Path opened = folder.resolve("browser.opened");
        while (!Files.exists(opened)) {
            Thread.sleep(20);
        }
        return Files.readString(opened).strip();
    }

    @Test
    void opensTheBrowserAtTheAddressThatItPrints() throws IOException, InterruptedException {
        try (Server server = serve("--lang", "en")) {
            assertThat(server.process().errorReader(UTF_8).readLine()).contains("opening in your browser");
            assertThat(opened()).isEqualTo(server.address());
        }
    }

    @Test
    void theSecretReachesTheBrowserInAPrivateFileAndNotOnItsCommandLine() throws IOException, InterruptedException {
        Path file;
        try (Server server = serve("--check")) {
            assertThat(server.entrance()).matches(Pattern.quote(server.address()) + "\\?secret=[0-9a-f]{48}");
            file = Path.of(URI.create(opened()));
            assertThat(file).content().contains("0;url=" + server.entrance());
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
        assertThat(file).doesNotExist();
    }

    @Test
    void opensNothingWhenToldNotTo() throws IOException {
        try (Server server = serve("--no-open", "--lang", "ko")) {
            assertThat(server.process().errorReader(UTF_8).readLine()).startsWith("브라우저에서 위 주소를 여세요");
            assertThat(folder.resolve("browser.opened")).doesNotExist();
        }
    }
}
