package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppedSearchTest {
    private static final String EASY = "{\"board\":[[1,1]],\"aloc\":[0,0],\"bloc\":[0,0]}\n";
    private static final String HOPELESS =
            "{\"board\":" + Collections.nCopies(31, Collections.nCopies(31, 1)) + ",\"aloc\":[0,0],\"bloc\":[30,30]}\n";

    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot send Ctrl-C there")
    void aSignalPrintsTheBoundsAndAnswersNoFurtherCase(String command, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path cases = Files.writeString(folder.resolve("cases.jsonl"), EASY + HOPELESS + EASY);
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        command,
                        "--lang=en",
                        "--json",
                        cases.toString())
                .redirectError(errors.toFile())
                .start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            // An earlier answer is written out once the next search has proved long.
            assertThat(out.readLine()).contains("\"answer\":1");
            process.toHandle().destroy();
            assertThat(out.lines()).singleElement().asString().contains("\"answer\":null", "\"maxLength\":960");
        }
        process.waitFor();
        assertThat(errors).content().contains("Stopped before the answer was proved (so far: winner unknown");
    }
}
