package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples in the pages about {@code explain}. A line of three dots stands for any lines. */
class ExplainDocsTest {
    private static final Pattern EXAMPLE = Pattern.compile("```console\n\\$ \\./foothold (.*)\n([^`]*)```");
    private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
    private static final Pattern MEASURED = Pattern.compile(" +[\\d,.]+ ms|\"(seconds|nodes)\":[\\d.]+");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"explain.md", "minimax.md", "maze-search.md"})
    void theExamplesAndPicturesAreWhatTheProgramMakes(String page) throws IOException {
        String text = Files.readString(Invocation.ROOT.resolve("docs").resolve(page));
        List<MatchResult> examples = EXAMPLE.matcher(text).results().toList();
        assertThat(examples).isNotEmpty().hasSize(text.split("```console", -1).length - 1);
        for (MatchResult example : examples) {
            String[] arguments = ARGUMENT.matcher(example.group(1))
                    .results()
                    .map(word -> word.group().replaceAll("^[\"']|[\"']$", ""))
                    .map(word -> word.endsWith(".svg") ? folder.resolve(word).toString() : word)
                    .toArray(String[]::new);
            String quoted = Pattern.quote(unmeasured(example.group(2)));
            assertThat(unmeasured(Invocation.of(arguments).out())).matches(quoted.replace("...\n", "\\E(?s:.*)\\Q"));
        }
        for (MatchResult picture : Pattern.compile("\\(images/(.*\\.svg)\\)")
                .matcher(text)
                .results()
                .toList()) {
            assertThat(Files.readString(Invocation.ROOT.resolve("docs/images").resolve(picture.group(1))))
                    .isEqualTo(Files.readString(folder.resolve(picture.group(1))));
        }
    }

    private static String unmeasured(String output) {
        return MEASURED.matcher(output).replaceAll("");
    }
}
