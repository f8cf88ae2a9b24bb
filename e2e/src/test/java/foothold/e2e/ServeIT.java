package foothold.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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

    @Test
    void opensTheBrowserAtTheAddressThatItPrints() throws IOException, InterruptedException {
        try (Server server = serve("--lang", "en")) {
            assertThat(server.process().errorReader(UTF_8).readLine()).contains("opening in your browser");
            Path opened = folder.resolve("browser.opened");
            while (!Files.exists(opened)) {
                Thread.sleep(20);
            }
            assertThat(opened).hasContent(server.address());
        }
    }

    @Test
    void opensNothingWhenToldNotTo() throws IOException {
        try (Server server = serve("--no-open", "--lang", "ko")) {
            assertThat(server.process().errorReader(UTF_8).readLine()).startsWith("브라우저에서 위 주소를 여세요");
            assertThat(folder.resolve("browser.opened")).doesNotExist();
        }
    }
}
