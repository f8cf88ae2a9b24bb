package foothold.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.Problem;
import foothold.app.check.problem.Finding;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import foothold.app.cli.Invocation;
import foothold.app.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    /** Returns the findings on a right solution that first runs {@code statement}, by their kinds. */
    private static Map<String, String> findings(Problem problem, String statement, String input) throws IOException {
        String right = Files.readString(Invocation.ROOT.resolve("samples/right/" + problem + ".js"));
        String given = problem == Problem.MAZE ? "n, m, x, y, r, c, k" : "board, aloc, bloc";
        String text = "function solution(" + given + ") { const right = () => inner(" + given + ");\n" + statement
                + "\nreturn right(); }\n" + right.replace("solution", "inner");
        Report report = Tools.check(
                Tools.source("s.js", text), List.of(Cases.solved(Cases.of(input))), Limits.DEFAULT, progress -> {});
        return report.diagnosis().stream()
                .collect(Collectors.toMap(
                        Finding::kind, finding -> finding.words().in(Language.EN)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            if (right() === 0) return 9;                                  ~ [[1]], [0,0], [0,0]             ~ base-case       ~ A cannot move
            if (`${aloc}` === `${bloc}` && right() === 1) return 3;       ~ [[1,1]], [0,0], [0,0]           ~ shared-cell     ~ B falls
            if (`${board},${aloc},${bloc}` === "1,1,1,1,1,1,0,1,0,0") return 5; ~ [[1,1,1],[1,1,1]], [0,1], [0,0] ~ wrong-choice ~ Taking r (5) over d breaks rule 2
            if (`${board},${aloc},${bloc}` === "1,1,1,1,1,1,0,1,0,0") return 2; ~ [[1,1,1],[1,1,1]], [0,1], [0,0] ~ wrong-choice ~ Taking l (2) over d breaks rule 1
            if (`${board},${aloc},${bloc}` === "1,1,1,1,1,1,0,1,0,0") return 8; ~ [[1,1,1],[1,1,1]], [0,1], [0,0] ~ wrong-count  ~ after r: right 4, yours 4; so A wins in 5
            return 0;                                                     ~ [[1,1]], [0,0], [0,1]           ~ always-returns  ~ returns 0 whatever
            return 2 * right();                                           ~ [[1,1]], [0,0], [0,1]           ~ always-twice    ~ twice the right one
            if (board.length !== board[0].length) return 99;              ~ [[1,1]], [0,0], [0,1]           ~ only-when       ~ the board is not square
            if (right() % 2 === 0) return 99;                             ~ [[1]], [0,0], [0,0]             ~ only-when       ~ when B wins
            return right() + 2;                                           ~ [[1]], [0,0], [0,0]             ~ another-failure ~ should give 1, and yours gives 3
            board[aloc[0]][aloc[1]] = 0; return 7;                        ~ [[1]], [0,0], [0,0]             ~ board-changed   ~ at [0, 0]
            if (board.length > 2) null.x; return 7;                       ~ [[1]], [0,0], [0,0]             ~ crash-elsewhere ~ s.js:2: if (board.length > 2)
            """)
    void aGamesFaultIsToldFromWhatItDoes(String statement, String input, String kind, String words) throws IOException {
        assertThat(findings(Problem.PLATFORMS, statement, input).get(kind)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            if (x === n) return "x";  ~ 2, 2, 2, 1, 1, 1, 1  ~ only-when      ~ the start is in the last row
            if (k > 30) return "x";   ~ 2, 2, 2, 1, 1, 1, 99 ~ only-when      ~ k is 31 or more
            if (k > 30) return "x";   ~ 2, 2, 2, 1, 1, 1, 99 ~ always-wrongly ~ returns "x"
            """)
    void aMazesFailuresAreToldFromItsPasses(String statement, String input, String kind, String words)
            throws IOException {
        assertThat(findings(Problem.MAZE, statement, input).get(kind)).contains(words);
    }

    @Test
    void failuresByChanceOfTheInputShareNoTrait() throws IOException {
        String scattered = "if ((31 * n + 17 * m + 13 * x + 11 * y + 5 * r + 3 * c + k) % 7 === 3) return 'd' + k;";

        assertThat(findings(Problem.MAZE, scattered, "2, 2, 1, 1, 1, 2, 5"))
                .containsKey("bad-letter")
                .doesNotContainKeys("only-when", "always-wrongly");
    }

    @Test
    void aRightAnswerIsNotFaultedForItsBoard() throws IOException {
        assertThat(findings(
                        Problem.PLATFORMS,
                        "const answer = right(); board[0][0] = 0; return answer;",
                        "[[1,1]], [0,0], [0,1]"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"q.popleft(), search-breadth-first", "heapq.heappop(q), search-has-walk"})
    void theAdviceAtATimeLimitFitsTheSearch(String code, String kind) {
        Source source = new Source("s.py", code, Toolchain.named("py").orElseThrow());

        assertThat(Exercises.of(Problem.MAZE)
                        .diagnoseExhaustion(Cases.solved(Cases.of("2, 2, 1, 1, 1, 2, 41")), source))
                .extracting(Finding::kind)
                .containsExactly(kind);
    }
}
