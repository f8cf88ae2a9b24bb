package foothold.bench;

import foothold.app.cases.CaseReader;
import java.util.List;

/** Reads each form at one size and at ten times that, to show that time grows linearly. Nothing is solved. */
final class ReadingBenchmark {
    private static final int REPEATS = 10_000;
    private static final int TRIES = 3;

    private record Form(String name, String head, String repeated, String tail) {}

    private static final List<Form> FORMS = List.of(
            new Form("JSON Lines", "", "{\"n\":3,\"m\":4,\"x\":2,\"y\":3,\"r\":3,\"c\":1,\"k\":5}\n", ""),
            new Form("CSV", "board,aloc,bloc\n", "\"[[1,1],[1,0]]\",\"[0,0]\",\"[0,1]\"\n", ""),
            new Form("HTML", "<table>\n", "<tr><td>3<td>4<td>2<td>3<td>3<td>1<td>5\n", "</table>"),
            new Form("bare values", "", "3 4 2 3 3 1 5\n", ""),
            new Form("named values", "", "n=3 m=4 x=2 y=3 r=3 c=1 k=5\n", ""),
            new Form("calls", "", "board = [[1, 1]]\nprint(solution(board, [0, 0], [0, 1]))\nboard.pop()\n", ""),
            new Form("a list", "[\n", "[3, 4, 2, 3, 3, 1, 5],\n", "]"),
            new Form("the console", "", "입력값 〉 3, 4, 2, 3, 3, 1, 5\n기댓값 〉 \"dllrl\"\n", ""),
            new Form("drawings", "", "k = 5\nS.#\n..E\n\n", ""),
            new Form("lines of [1,1],", "", "[1,1],\n", ""),
            new Form("a= repeated", "", "a=", "\n3 4 2 3 3 1 5"));

    private ReadingBenchmark() {}

    static void report() {
        for (Form form : FORMS) {
            double longer = seconds(form, 10 * REPEATS); // first, so that the shorter is timed warm
            double shorter = seconds(form, REPEATS);
            System.out.printf(
                    "%-16s %,d times: %.3f s, and ten times that: %.3f s = %.1f x%n",
                    form.name(), REPEATS, shorter, longer, longer / shorter);
        }
    }

    private static double seconds(Form form, int repeats) {
        String text = form.head() + form.repeated().repeat(repeats) + form.tail();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < TRIES; i++) {
            long start = System.nanoTime();
            CaseReader.read(text, entry -> {});
            least = Math.min(least, System.nanoTime() - start);
        }
        return least / 1e9;
    }
}
