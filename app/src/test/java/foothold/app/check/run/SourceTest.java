package foothold.app.check.run;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            py   | def solution(board, aloc, bloc):                                             | platforms
            py   | def solution(b: List[List[int]], a: Tuple[int, int], c,) -> int:             | platforms
            py   | def solution(n, m, x, y, r, c, k, memo={1: 2, 3: 4}):                        | maze
            py   | solution = lambda a, b, c, d, e, f, g: a                                     | maze
            py   | def solution(a, b, c): pass  # def solution(n, m, x, y, r, c, k):            | platforms
            py   | ~def solution(a, b, c): pass\ndef solution(a, b, c, d, e, f, g): pass~       | maze
            py   | def my_solution(a, b, c): pass                                               | none
            py   | def solution(numbers):                                                       | none
            js   | const solution = (board, [ax, ay], [bx, by]) => {                            | platforms
            js   | var solution = function run(n, m, x, y, r, c, k) {                           | maze
            js   | function solution(a, b, c) {} /* function solution(n, m, x, y, r, c, k) {} */ | platforms
            js   | function solution(a, b, c) { log("solution(n, m, x, y, r, c, k)") }          | platforms
            java | int solution(int[][] b, int[] p, int[] q) {} int solution(int[][] b, int a, int c, int d, int e, int f, int g) | platforms
            java | String solution(int n, int m, int x, int y, int r, int c, int k) {} void solution(int x, int y, int d) | maze
            c    | int solution(int** b, size_t rows, size_t cols, int a[], size_t n, int* c, size_t m) | platforms
            c    | char* solution(int n, int m, int x, int y, int r, int c, int k)              | maze
            kt   | fun solution(board: Array<IntArray>, aloc: IntArray, bloc: IntArray): Int    | platforms
            cs   | public int solution(int[,] board, int[] aloc, int[] bloc)                    | platforms
            go   | func solution(n, m, x, y, r, c, k int) string                                | maze
            cpp  | int solution(const vector<vector<int>>& b, array<int, 2> a, vector<int> c)   | platforms
            """)
    void theProblemFollowsFromTheParameters(String language, String text, String problem) {
        Source source = new Source("s", text, Toolchain.named(language).orElseThrow());

        assertThat(source.problem().map(Problem::toString).orElse("none")).isEqualTo(problem);
    }
}
