package foothold.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cli.Invocation;
import foothold.platforms.PlatformSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
    private static final String MAZE = "3 4 2 3 3 1 5";
    private static final BoardServer SERVER = BoardServer.start(0, Optional.empty(), PlatformSolver.fast(), 1 << 20);

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static int statusWith(Map<String, String> headers) throws IOException {
        return new Client(SERVER, "POST", "/api/explain", MAZE, headers)
                .answer()
                .status();
    }

    @ParameterizedTest
    @ValueSource(strings = {"other.example", "localhost.other.example", "127.0.0.1.other.example:8345"})
    void refusesAForeignHost(String host) throws IOException {
        assertThat(Client.get(SERVER, "/", Map.of("Host", host)).status()).isEqualTo(403);
        assertThat(statusWith(Map.of("Host", host, "Origin", "http://" + host))).isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://other.example", "null", "http://127.0.0.1:1", "http://localhost"})
    void refusesAForeignOrigin(String origin) throws IOException {
        assertThat(statusWith(Map.of("Origin", origin))).isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:9000", "127.0.0.1:9000", "[::1]:9000"})
    void answersItsOwnPageOnAnyPort(String host) throws IOException {
        assertThat(statusWith(Map.of("Host", host, "Origin", "http://" + host))).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/page/main.js",
                "/page/d3.js",
                "/page/preact.js",
                "/page/codemirror.css",
                "/api/words",
                "/missing"
            })
    void sendsAStrictPolicyWithEverything(String target) throws IOException {
        Map<String, String> headers = Client.get(SERVER, target, Map.of()).headers();
        assertThat(headers.get("content-security-policy"))
                .contains("default-src 'none'", "script-src 'self';")
                .doesNotContain("unsafe");
        assertThat(String.valueOf(headers.get("content-security-policy")).contains("frame-ancestors 'none'"))
                .as("only the page itself may be framed")
                .isEqualTo(!target.equals("/"));
        assertThat(headers).containsEntry("x-content-type-options", "nosniff");
    }

    @Test
    void capsTheBody() throws IOException {
        String largest = MAZE + " ".repeat(BoardServer.MAX_BODY - MAZE.length());
        assertThat(Client.post(SERVER, "cases", largest).status()).isEqualTo(200);
        for (String body : new String[] {largest + " ", largest.repeat(16)}) {
            Client.Answer answer = Client.post(SERVER, "cases", body);
            assertThat(answer.status()).isEqualTo(413);
            assertThat(answer.error()).contains("1 MB");
        }
    }

    @Test
    void takesAFilesNameAsMereText(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("case.txt"), MAZE);
        assertThat(Client.post(SERVER, "cases", file.toString()).status()).isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/page/../words.properties",
                "/page/%2e%2e/words.properties",
                "/page/missing.js",
                "/page/maze/",
                "/api/explain",
                "/missing?lang=%zz"
            })
    void servesNothingButThePage(String target) throws IOException {
        assertThat(Client.get(SERVER, target, Map.of()).status()).isBetween(400, 405);
    }

    @Test
    void refusesAnEmptyBody() throws IOException {
        assertThat(Client.post(SERVER, "cases", "").status()).isEqualTo(400);
    }

    @Test
    void namesAPortThatIsInUse() {
        String port = Integer.toString(SERVER.address().getPort());
        Invocation second = Invocation.of("serve", "--no-open", "--port", port);
        assertThat(second.exitCode()).isEqualTo(2);
        assertThat(second.out()).isEmpty();
        assertThat(second.err())
                .contains("Port " + port + " is in use", "--port 0")
                .hasLineCount(1);
    }

    @Test
    void namesAPortThatDoesNotExist() {
        Invocation run = Invocation.of("serve", "--port", "65536");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("from 0 to 65535");
    }
}
