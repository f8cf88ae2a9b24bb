package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    private static final String GAME = "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]";
    private static final String HOPELESS = Collections.nCopies(31, Collections.nCopies(31, 1)) + ", [0,0], [30,30]";

    @ParameterizedTest
    @ValueSource(strings = {"fast", "textbook"})
    void bothMethodsGiveThePublishedAnswers(String method) {
        Invocation run = Invocation.of(
                "solve",
                "--method",
                method,
                Invocation.ROOT.resolve("testdata/cases/published.jsonl").toString());
        assertThat(run).isEqualTo(new Invocation(0, "5\n4\n4\n0\n8\ndllrl\ndr\nimpossible\nddddllllrrr\n", ""));
    }

    @Test
    void jsonHasTheDocumentedFields() {
        assertThat(Invocation.of("solve", "--json", GAME).out())
                .matches(
                        "\\{\"problem\":\"platforms\",\"answer\":5,\"winner\":\"A\",\"nodes\":\\d+,\"seconds\":[\\d.]+}\n");
        assertThat(Invocation.of("solve", "--json", "--lang", "ko", "3 4 2 3 3 1 5")
                        .out())
                .matches("\\{\"problem\":\"maze\",\"answer\":\"dllrl\",\"seconds\":[\\d.]+}\n");
    }

    @Test
    void aHugeWalkIsCompactOrRefused() {
        String maze = "4 3 1 3 3 1 1000000000000000000";
        assertThat(Invocation.of("solve", "--compact", maze).out()).isEqualTo("d3 l2 (rl)499999999999999997 u\n");
        Invocation whole = Invocation.of("solve", maze);
        assertThat(whole.err()).contains("2,000,000,000", "--compact");
        assertThat(whole.out()).isEmpty();
        assertThat(whole.exitCode()).isEqualTo(2);
    }

    @Test
    void aDifferentStatedResultIsReportedAndTheAnswerStillPrinted() {
        Invocation run = Invocation.withInput(
                "{\"n\":2,\"m\":2,\"x\":1,\"y\":1,\"r\":2,\"c\":2,\"k\":2,\"result\":\"rd\"}", "solve");
        assertThat(run.out()).isEqualTo("dr\n");
        assertThat(run.err()).contains("The answer is dr, but the stated result is rd.");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void linesMatchCasesAndTheHighestExitCodeWins() {
        Invocation run =
                Invocation.withInput(String.join("\n", "3 3 0 1 2 2 4", HOPELESS, GAME), "solve", "--timeout", "0.5");
        assertThat(run.lines()).containsExactly("error", "unknown", "5");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void aVastBoardIsRefusedBeforeItsEndAndTheNextCaseIsAnswered() {
        String record = "{\"board\":%s,\"aloc\":[0,0],\"bloc\":[0,0]}\n";
        Invocation run = Invocation.withInput(
                record.replace(
                                "%s",
                                Collections.nCopies(800, Collections.nCopies(800, 1))
                                        .toString())
                        + record.replace("%s", "[[1]]"),
                "solve");
        assertThat(run.err()).contains("line 1: The board has over 500,000 cells, and the limit is 1,024.");
        assertThat(run.lines()).containsExactly("error", "0");
    }

    @Test
    void anUnfinishedSearchGivesBoundsAndNoAnswer() {
        assertThat(Invocation.of("solve", "--json", "--timeout", "0.01", HOPELESS)
                        .out())
                .contains("\"answer\":null,\"winner\":null,\"minLength\":", "\"maxLength\":960");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --timeout -1         | --timeout is -1
            solve --timeout NaN        | --timeout is
            solve --timeout soon       | --timeout cannot be "soon"
            solve --memory 0           | --memory is 0
            solve --memory 99999999999 | this Java heap has room for
            solve --threads 0          | from 1 to 256
            solve --method quick       | it takes fast
            solve --lang fr            | --lang cannot be "fr"
            solve --method             | is missing
            solve --json --json        | --json is given twice
            solve --jsno               | There is no option --jsno
            slove                      | There is no command "slove"
            """)
    void misuseGetsOneLineInEitherLanguage(String words, String complaint) {
        Invocation run = Invocation.of(words.split(" ", -1));
        assertThat(run.err()).contains(complaint).hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(Invocation.of(("--lang=ko " + words).split(" ", -1)).err())
                .containsPattern("[가-힣]")
                .hasLineCount(1);
    }

    @Test
    void everyCommandHasHelpWithExamplesInBothLanguages() {
        for (String name : Commands.NAMES) {
            assertThat(Invocation.of(name, "--help").out())
                    .contains("Examples:\n  ", "foothold " + name)
                    .doesNotContainPattern("(?m)^ +--\\S+ *\n +--");
            assertThat(Invocation.of(name, "--help", "--lang", "ko").out()).contains("예:\n  ");
        }
        assertThat(Invocation.of("--help").out()).contains(Commands.NAMES);
    }

    @Test
    void theListOfCommandsHasOneLineForEach() {
        for (String language : new String[] {"en", "ko"}) {
            assertThat(Invocation.of("--help", "--lang", language).out())
                    .containsPattern(":\n(  [a-z]+  +\\S.*\n){" + Commands.NAMES.size() + "}\n");
        }
    }
}
