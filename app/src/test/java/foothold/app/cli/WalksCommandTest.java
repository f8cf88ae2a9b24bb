package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.text.Language;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WalksCommandTest {
    /** A walk this far into {@link #VAST} takes minutes to find. */
    private static final String FAR = "1" + "0".repeat(5900);

    private static final String VAST = "1000000000 1000000000 500000000 500000000 500000000 500000000 10000";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --count 3 4 2 3 3 1 5                          | 35
            3 4 2 3 3 1 5                                  | 35
            --timeout 50 3 4 2 3 3 1 5                     | 35
            --timeout 0 --nth 35 3 4 2 3 3 1 5             | ulldd
            --timeout 1e99 --nth 35 3 4 2 3 3 1 5          | ulldd
            --count 3 3 1 2 3 3 4                          | 0
            --first 3 3 4 2 3 3 1 5                        | dllrl/dllud/dlrll
            --first 99999999999999999999 2 2 1 1 2 2 2     | dr/rd
            --nth 35 3 4 2 3 3 1 5                         | ulldd
            --first 2 --compact 2 2 2 1 2 1 2000000000000  | (rl)1000000000000/(rl)999999999999 (ud)1
            --json 3 4 2 3 3 1 5                           | {"count":"35"}
            --json --nth 2 2 2 1 1 2 2 2                   | {"nth":"2","walk":"rd"}
            """)
    void printsJustItsResults(String words, String lines) {
        assertThat(walks(words)).isEqualTo(new Invocation(0, lines.replace('/', '\n') + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --nth 36 3 4 2 3 3 1 5            | the number of walks is 35
            --timeout 9 --nth 3 2 2 1 1 2 2 2 | the number of walks is 2
            --timeout 9 3 4 2 3 3 1 10001     | 10,000
            --timeout -1 3 4 2 3 3 1 5        | 0 for no limit
            --nth 0 3 4 2 3 3 1 5             | at least 1
            --first -1 3 4 2 3 3 1 5          | at least 0
            --count --nth 1 3 4 2 3 3 1 5     | Choose one
            --count 3 4 2 3 3 1 10001         | 10,000
            --first 1 2 2 1 1 1 1 4000000000  | --compact
            [[1]] [0,0] [0,0]                 | only a maze
            """)
    void refusesWithTheCause(String words, String cause) {
        Invocation run = walks(words);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aMazeWithNoWalkListsNothing() {
        Invocation run = walks("--first 5 3 3 1 2 3 3 4");
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("no walk");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void aMazeThatRunsOutOfTimeIsUnknownAndTheRestAreAnswered() {
        Invocation run = Invocation.withInput(VAST + "\n2 2 1 1 2 2 2\n", "walks", "--timeout=1", "--nth", FAR);
        assertThat(run.lines()).containsExactly("unknown", "error");
        assertThat(run.err())
                .contains("line 1: Time ran out", "line 2: --nth is past the last walk; the number of walks is 2.");
        assertThat(run.exitCode()).isEqualTo(ExitCode.UNPROVED);
    }

    @Test
    void jsonHasNullForWhatIsUnknown() {
        assertThat(walks("--json --timeout 0.01 --nth " + FAR + " " + VAST).lines())
                .containsExactly("{\"nth\":\"" + FAR + "\",\"walk\":null}");
        Invocation count = walks("--json --timeout 0.000001 " + VAST);
        assertThat(count.lines()).containsExactly("{\"count\":null}");
        assertThat(count.exitCode()).isEqualTo(ExitCode.UNPROVED);
    }

    @Test
    void aListThatRunsOutOfTimeEndsWithUnknownAfterWholeWalks() {
        Invocation run = walks("--timeout 0.05 --first " + FAR + " 9 9 1 1 9 9 100");
        List<String> lines = run.lines();
        List<String> found = lines.subList(0, lines.size() - 1);
        assertThat(lines).endsWith("unknown");
        assertThat(found)
                .isEqualTo(walks("--first " + found.size() + " 9 9 1 1 9 9 100").lines());
        assertThat(run.exitCode()).isEqualTo(ExitCode.UNPROVED);
    }

    @Test
    void aTerminalShowsTheTimeSpentAndThenClearsIt() {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        Output screen = Output.terminal(shown, StandardCharsets.UTF_8, false);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, Language.EN, 80);
        Main.run(terminal, "walks", "--timeout=0.6", "--nth", FAR, VAST);
        assertThat(shown.toString(StandardCharsets.UTF_8))
                .matches("(\\r[0-9.]+ s, finding the walk)+\\r +\\runknown\\nfoothold: Time ran out.*\\n");
    }

    private static Invocation walks(String words) {
        return Invocation.of(("walks " + words).split(" "));
    }
}
