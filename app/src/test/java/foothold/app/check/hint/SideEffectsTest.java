package foothold.app.check.hint;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideEffectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            py   | open('log.txt', 'wt')                   | open
            py   | open(name, mode="r+")                   | open
            py   | from os import remove                   | os
            py   | sys.stdin = open('input.txt', 'r')      |
            py   | seen.remove("d")  # os.system           |
            java | new PrintStream("log.txt")              | PrintStream
            java | Runtime.getRuntime().exec(command)      | exec
            java | new PrintWriter(System.out); // URL     |
            js   | require('fs').rmSync(name)              | rmSync
            js   | require("node:net")                     | net
            js   | require('fs').readFileSync(0)           |
            go   | os.Remove(name)                         | os
            go   | bufio.NewReader(os.Stdin)               |
            go   | import run "os/exec"                    | os/exec
            cs   | Directory.Delete(name);                 | Directory
            cs   | new StreamWriter("log.txt")             | StreamWriter
            kt   | File(name).writeText(walk)              | File
            cpp  | remove("a");                            | remove
            cpp  | ofstream log(name);                     | ofstream
            cpp  | ~#include <fstream>~                    |
            """)
    void onlyWritingAndItsKinAreFound(String language, String code, String word) {
        assertThat(SideEffects.in(
                        new Source("s", code, Toolchain.named(language).orElseThrow())))
                .isEqualTo(Optional.ofNullable(word));
    }
}
