package foothold.app.check.maze;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.check.problem.Finding;
import foothold.app.text.Language;
import foothold.maze.Maze;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | impossible | false-impossible           | the distance is 3 and k is 5
            4 | IMPOSSIBLE | spelling                   | exactly "impossible"
            5 | dll        | length                     | your walk is 3, and k is 5
            5 | ddull      | leaves-grid                | Step 2 (d) leaves the grid from (3, 3)
            5 | dlxrl      | bad-letter                 | Step 3 is "x"
            5 | dlrrl      | wrong-end                  | ends at (3, 3), and the exit is (3, 1)
            5 | dllud      | not-first                  | at step 4, with u where r
            4 | dllr       | odd-spare wrong-end        | moves to spare (1) are odd
            2 | ''         | too-far length wrong-end   | distance to the exit is 3, and k is only 2
            """)
    void aWalkIsFaultedForWhatItDoes(int k, String given, String kinds, String words) {
        List<Finding> findings = WalkFaults.of(Maze.open(3, 4, 2, 3, 3, 1, k), given);

        assertThat(findings).extracting(Finding::kind).containsExactly(kinds.split(" ", -1));
        assertThat(findings.get(0).words().in(Language.EN)).contains(words);
    }
}
