package foothold.app.check.paste;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.syntax.Decoder;
import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import foothold.app.cli.Invocation;
import foothold.app.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasteTest {
    private static final String PYTHON = "def solution(a, b, c):\n    if a:\n        return 1\n    return 2\n";
    private static final String JAVA =
            "class Solution {\n    int solution(int[][] b, int[] p, int[] q) { return 2; }\n}\n";

    private static Paste paste(String language, String text) {
        return Paste.of("s", text, Toolchain.named(language).orElseThrow());
    }

    static Stream<Arguments> pastes() {
        return Stream.of(
                Arguments.of(
                        "py",
                        "# On vector<int>\n```\n3 4\n```\nUse `def solution`:\n```python\n" + PYTHON + "```\nBye\n",
                        "\n".repeat(6) + PYTHON + "\n\n",
                        "lines 7 to 10"),
                Arguments.of("py", PYTHON.replace("    ", "\u00A0 \u00A0 ") + "\u200B", PYTHON, "non-breaking"),
                Arguments.of(
                        "py",
                        "1 def solution(a, b, c):\n2     if a:\n3         return 1\n4     return 2\n",
                        PYTHON,
                        "line numbers"),
                Arguments.of("py", "1\n2\n3\n4\n" + PYTHON + "cs", "\n".repeat(4) + PYTHON, "line numbers"),
                Arguments.of("py", PYTHON.indent(2), PYTHON, "indented"),
                Arguments.of("py", PYTHON + PYTHON, PYTHON + PYTHON, "lines 1, 5"),
                Arguments.of(
                        "java",
                        JAVA.replace('2', '1') + "import java.util.*;\n" + JAVA,
                        Source.blank(JAVA) + "import java.util.*;\n" + JAVA,
                        "at line 5"),
                Arguments.of(
                        "js",
                        "const kept = 1, to = 2;\nconst solution = (a, b, c) => { return 1; };\nconst solution = (a, b, c) => { return to; };",
                        "const kept = 1, to = 2;\n" + " ".repeat(44)
                                + "\nconst solution = (a, b, c) => { return to; };",
                        "lines 2, 3"));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void whatIsNoCodeIsBlankedWithANote(String language, String pasted, String code, String note) {
        Paste paste = paste(language, pasted);

        assertThat(paste.source().text()).isEqualTo(code);
        assertThat(paste.notes())
                .singleElement()
                .matches(words -> words.in(Language.EN).contains(note));
        assertThat(paste.fault()).isEmpty();
    }

    @Test
    void whatCannotBeMendedIsNamed() {
        assertThat(paste("py", PYTHON.replace("    ", "")).fault().orElseThrow().in(Language.EN))
                .contains("lost its indentation");
        assertThat(paste("java", "/*\n" + JAVA + "*/").fault().orElseThrow().in(Language.EN))
                .contains("commented out");
    }

    @Test
    void aSolutionMayQuoteAnotherOrHoldNumbersOnLinesOfTheirOwn() {
        String quoting = "\"\"\"\n```\n" + PYTHON + "```\n\"\"\"\n" + PYTHON;
        String table = "T = [\n1,\n2,\n3,\n4\n]\n" + PYTHON;

        assertThat(Stream.of(quoting, table).map(text -> paste("py", text).notes()))
                .allMatch(List::isEmpty);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cpp | ~bool solution(int x, int y, int r, int c, int k, int d, string s) {\n}\nstring solution(int n, int m, int x, int y, int r, int c, int k) {\n}~
            cpp | ~int solution(V b, R p, R q) {\n}\n#if 0\nint solution(V b, R p, R q) {\n}\n#endif~
            cpp | ~int solution(V b, R p, R q);\nint solution(V b, R p, R q) {\n}~
            js  | ~function solution(a, b, c) {\n}\nsolution(1, 2, 3)\nfunction dfs() {\n}~
            """)
    void anOverloadACallOrCodeThatIsLeftOutIsNoSecondSolution(String language, String text) {
        assertThat(paste(language, text).source().text()).isEqualTo(text);
    }

    @Test
    void theSecondSolutionKeepsAllThatItNeeds() {
        String needed = "const dx = [1];\nfunction dfs() { return dx; }\n";

        assertThat(paste("js", needed + "function solution(a, b, c) {}\nfunction solution(a, b, c) { dfs(); }")
                        .source()
                        .text())
                .startsWith(needed + "   ");
    }

    @Test
    void theSamplesAreLeftAsTheyAreAndTellTheirLanguage() throws IOException {
        try (Stream<Path> files = Files.walk(Invocation.ROOT.resolve("samples"))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(py|js|cpp|java|c|go|cs|kt)")
                            && !each.startsWith(Invocation.ROOT.resolve("samples/stdio")))
                    .toList()) {
                String text = Decoder.verbatim(Files.readAllBytes(file));
                Paste paste = paste(file.toString().replaceFirst(".*\\.", ""), text);

                assertThat(paste.notes()).as("%s", file).isEmpty();
                assertThat(paste.fault()).as("%s", file).isEmpty();
                assertThat(Paste.languageOf(text).map(Toolchain::toString))
                        .as("%s", file)
                        .contains(paste.source().toolchain().toString());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"maze.go", "platforms.go", "maze.c", "platforms.c", "Maze.kt", "Platforms.kt"})
    void ofAWholeFileThatIsPastedTwiceOnlyDirectivesStayAbove(String name) throws IOException {
        String text = Decoder.verbatim(
                Files.readAllBytes(Invocation.ROOT.resolve("samples/right").resolve(name)));
        Toolchain language =
                Toolchain.named(name.substring(name.indexOf('.') + 1)).orElseThrow();
        String once = Paste.of(name, text, language).source().code();

        String twice = Paste.of(name, text + text, language).source().code();

        assertThat(twice).endsWith(once);
        assertThat(twice.substring(0, once.length()).lines())
                .allMatch(line -> line.matches("\\s*|#.*|import kotlin.*"));
    }
}
