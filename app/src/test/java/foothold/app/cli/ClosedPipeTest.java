package foothold.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.check.Tools;
import foothold.app.text.Language;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClosedPipeTest {
    private static final String RIGHT = maze(5, "dllrl");
    private static final String WRONG = maze(5, "dlrll");

    /** A pipe whose reader leaves after some bytes. */
    private static final class Pipe extends OutputStream {
        private int room;

        Pipe(int room) {
            this.room = room;
        }

        @Override
        public void write(int value) throws IOException {
            if (room-- <= 0) {
                throw new IOException("Broken pipe");
            }
        }
    }

    private static String maze(int steps, String result) {
        return "{\"n\":3,\"m\":4,\"x\":2,\"y\":3,\"r\":3,\"c\":1,\"k\":%d,\"result\":\"%s\"}\n"
                .formatted(steps, result);
    }

    private static int run(String input, OutputStream out, OutputStream err, String... arguments) {
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        return Main.run(new Terminal(in, Output.redirected(out), Output.redirected(err), Language.EN, 80), arguments);
    }

    private static int intoClosedPipe(String input, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = run(input, new Pipe(0), err, arguments);
        assertThat(err.toString(UTF_8)).doesNotContain("pipe", "Exception", "could not be written");
        return code;
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --json", "explain", "explain --json"})
    void aWrongResultKeepsItsCodeWhereverThePipeCloses(String command) {
        String[] words = command.split(" ");
        String input = WRONG + RIGHT;
        int length = Invocation.withInput(input, words).out().length();
        for (int room = 0; room <= length; room += 1 + room / 8) {
            assertThat(run(input, new Pipe(room), OutputStream.nullOutputStream(), words))
                    .as("after %d bytes", room)
                    .isEqualTo(ExitCode.DIFFERS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --json", "explain --json"})
    void aWrongResultKeepsItsCodeWhenThePipeClosesInsideTheAnswer(String command) {
        assertThat(intoClosedPipe(maze(1_000_001, "d"), command.split(" "))).isEqualTo(ExitCode.DIFFERS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve 3 4 2 3 3 1 5                             | 0
            generate maze                                   | 0
            walks --first 9999999999999 9 9 1 1 9 9 100     | 0
            solve --json 3 4 0 3 3 1 5                      | 2
            explain --tree 1 3 4 2 3 3 1 5                  | 2
            """)
    void theCodeIsWhatWasEarned(String words, int code) {
        assertThat(intoClosedPipe("", words.split(" "))).isEqualTo(code);
    }

    @Test
    void aBadCaseAfterAGoodOneKeepsItsCode() {
        assertThat(intoClosedPipe("", "solve", "3 4 2 3 3 1 5\n3 4 0 3 3 1 5")).isEqualTo(ExitCode.BAD_INPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "explain"})
    void runningOutOfTimeKeepsItsCode(String command) {
        String board = Collections.nCopies(16, Collections.nCopies(16, 1)) + ", [0,0], [15,15]";
        assertThat(intoClosedPipe(board, command, "--timeout=0.000001")).isEqualTo(ExitCode.UNPROVED);
    }

    @Test
    void aFailedCheckKeepsItsCodeEvenWithBothOutputsClosed() {
        String sample = "wrong/letter_order.py";
        Tools.require(sample);
        String file = Invocation.ROOT.resolve("samples").resolve(sample).toString();
        String input = "--input=2 3 1 2 2 2 3";
        assertThat(intoClosedPipe("", "check", file, input)).isEqualTo(ExitCode.DIFFERS);
        assertThat(run("", new Pipe(0), new Pipe(0), "check", "--json", file, input))
                .isEqualTo(ExitCode.DIFFERS);
    }

    @Test
    void resultsAreStillWrittenWhenOnlyStandardErrorIsClosed() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(run(WRONG + RIGHT, out, new Pipe(0), "solve")).isEqualTo(ExitCode.DIFFERS);
        assertThat(out.toString(UTF_8)).isEqualTo("dllrl\ndllrl\n");
    }
}
