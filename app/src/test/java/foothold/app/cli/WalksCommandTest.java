package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalksCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --count 3 4 2 3 3 1 5                          | 35
            3 4 2 3 3 1 5                                  | 35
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

    private static Invocation walks(String words) {
        return Invocation.of(("walks " + words).split(" "));
    }
}
