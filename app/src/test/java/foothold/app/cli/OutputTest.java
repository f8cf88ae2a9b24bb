package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.check.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    @TempDir
    Path folder;

    /** Runs a command in which @ stands for the folder. */
    private Invocation run(String command) {
        return Invocation.of(Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve @in",
                "explain @in --lang=ko",
                "walks @in",
                "generate maze --count=5",
                "check @s.py --input @in --lang=ko"
            })
    void theFileHoldsWhatStandardOutputWould(String command) throws IOException {
        if (command.startsWith("check")) {
            Tools.require("py");
        }
        file("in", "3 4 2 3 3 1 5");
        file("s.py", "def solution(n, m, x, y, r, c, k): return (");
        Path out = file("out", "an older and longer text ".repeat(500));
        Invocation plain = run(command);

        Invocation written = run(command + " --output @out");

        assertThat(plain.out()).isNotEmpty();
        assertThat(Files.readString(out)).isEqualTo(plain.out());
        assertThat(written).isEqualTo(new Invocation(plain.exitCode(), "", plain.err()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve @absent.txt",
                "solve 3 4 2 3 3 1",
                "solve 3 4 2 3 3 1 --json",
                "generate maze --count=0",
                "check @a.py",
                "check @a.py @b.py",
                "solve @kept",
                "walks --map @./kept",
                "explain 3 4 2 3 3 1 5 --svg @kept",
                "check @kept --language=py --problem=maze",
                "check --command cat<@kept --problem=maze"
            })
    void aRunThatFailsOrReadsTheFileLeavesItAlone(String command) throws IOException {
        Path kept = file("kept", "3 4 2 3 3 1 5");

        assertThat(run(command + " --output @kept").exitCode()).isEqualTo(2);
        assertThat(kept).hasContent("3 4 2 3 3 1 5");
        assertThat(folder.toFile().list()).containsExactly("kept");
    }

    @Test
    void oneBadCaseAmongGoodOnesIsStillWritten() throws IOException {
        file("in", "3 4 2 3 3 1 5\n3 4 9 9 3 1 5\n");

        assertThat(run("solve @in --output @out").exitCode()).isEqualTo(2);
        assertThat(folder.resolve("out")).hasContent("dllrl\nerror\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"platforms", "maze"})
    void numberedTestsAreTheSameCasesAndAreReadBack(String problem) throws IOException {
        String generate = "generate " + problem + " --count=120";
        Invocation answers = Invocation.withInput(run(generate).out(), "solve");

        assertThat(run(generate + " --format=stdio --output @data/secret").exitCode())
                .isZero();

        assertThat(folder.resolve("data/secret").toFile().list()).hasSize(240).contains("001.in", "120.ans");
        assertThat(folder.resolve("data/secret/120.ans"))
                .hasContent(answers.lines().get(119) + "\n");
        assertThat(run("solve @")).isEqualTo(answers);
        assertThat(run("solve @data/secret/120.in").lines())
                .containsExactly(answers.lines().get(119));
    }

    @Test
    void checkTakesAFolderOfTests() throws IOException {
        Tools.require("py");
        Files.copy(Invocation.ROOT.resolve("samples/right/platforms.py"), folder.resolve("s.py"));
        run("generate platforms --count=4 --format=stdio --output @");

        assertThat(run("check @s.py --input @").out()).startsWith("pass: all 4 cases");
    }

    @Test
    void testsThatAreThereAreNeverOverwritten() throws IOException {
        Path own = file("002.ans", "mine");

        assertThat(run("generate maze --format=stdio --output @").err()).contains("002.ans");
        assertThat(run("generate maze --format=stdio").err()).contains("--output FOLDER");
        assertThat(folder.toFile().list()).containsExactly("002.ans");
        assertThat(own).hasContent("mine");
    }

    @Test
    void aFoldersAnswersAreStatedResultsAndABadFileStopsNoOther() throws IOException {
        file("2.in", "");
        file("10.in", "3 4 2 3 3 1 5\r\n");
        Path answer = file("10.ans", "dlllr\r\n");

        Invocation run = run("solve @");

        assertThat(run.lines()).containsExactly("error", "dllrl");
        assertThat(run.err()).contains("2.in", "the stated result is", "dlllr");
        assertThat(run("solve @ --output @10.ans").err()).contains("is an input");
        assertThat(answer).hasContent("dlllr\r\n");
    }
}
