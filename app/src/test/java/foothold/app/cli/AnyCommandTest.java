package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import foothold.app.check.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The commands are a Unix shell's")
class AnyCommandTest {
    private static JsonNode check(String command, String input) throws IOException {
        return new ObjectMapper()
                .readTree(Invocation.of("check", "--command", command, "--input", input, "--time-limit=0.5", "--json")
                        .out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"platforms", "maze"})
    void aWholeProgramPasses(String problem) {
        Tools.require("py");
        String command = "python3 '" + Invocation.ROOT.resolve("samples/stdio/" + problem + ".py") + "'";

        assertThat(Invocation.of("check", "--command", command, "--problem", problem, "--cases=3")
                        .out())
                .startsWith("pass: all 3 cases");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
            printf ' d \\r\\n\\n'; echo noise >&2       ~ pass          ~ ^^        ~ noise
            echo r                                      ~ wrong-answer  ~ wrong-end ~ ^^
            echo debug; echo d                          ~ wrong-answer  ~ not-plain ~ ^^
            echo '"d"'                                  ~ wrong-answer  ~ not-plain ~ ^^
            echo d; exit 3                              ~ runtime-error ~ error     ~ d
            echo started; sleep 60                      ~ time-limit    ~ time      ~ started
            """)
    void everyWayOfEndingHasItsVerdict(String command, String verdict, String finding, String prints)
            throws IOException {
        JsonNode report = check(command, "2 2 1 1 2 1 1");

        assertThat(report.get("verdict").asText()).isEqualTo(verdict);
        assertThat(report.at("/diagnosis/0/kind").asText()).isEqualTo(finding);
        assertThat(report.path("prints").asText().strip()).isEqualTo(prints);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void aBoardComesInThePlainForm() throws IOException {
        assertThat(check("cat >&2; echo 1", "[[1, 1, 1], [1, 0, 1]], [0, 1], [0, 1]")
                        .get("prints")
                        .asText())
                .isEqualTo("2 3\n1 1 1\n1 0 1\n0 1\n0 1\n");
    }

    @Test
    void aCommandThatDoesNotExistIsNoVerdict() {
        Invocation run = Invocation.of("check", "--command", "./absent", "--problem=maze", "--cases=5");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("did not start", "absent");
    }

    @Test
    void aSwiftFileIsPointedHere(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("main.swift"), "");

        assertThat(Invocation.of("check", file.toString()).err()).contains("swiftc", "--command");
    }
}
