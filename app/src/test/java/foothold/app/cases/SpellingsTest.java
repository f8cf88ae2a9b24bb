package foothold.app.cases;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cli.Invocation;
import foothold.app.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Reads each text of testdata/spellings.txt, whose first lines say how it is laid out. */
class SpellingsTest {
    private static final Map<String, String> LETTERS = Map.of(
            "M", "3, 4, 2, 3, 3, 1, 5",
            "N", "2, 2, 1, 1, 2, 2, 2",
            "K", "50, 50, 1, 1, 2, 2, 2500",
            "P", "[[1, 1], [1, 0]], [0, 0], [0, 1]",
            "Q", "[[1]], [0, 0], [0, 0]",
            "W", "[\"..#\", \"...\"], 1, 1, 2, 3, 5");

    static List<String> sections() throws IOException {
        String text = Files.readString(Invocation.ROOT.resolve("testdata/spellings.txt"));
        return Arrays.stream(text.split("(?m)^=== ")).skip(1).toList();
    }

    @TestFactory
    Stream<DynamicTest> eachSpellingIsReadOrRefused() throws IOException {
        return sections().stream().map(section -> {
            String[] headAndText = section.split("\n", 2);
            String[] head = headAndText[0].split(" => ", 2);
            return DynamicTest.dynamicTest(head[0], () -> check(head[0], head[1].split(" ; "), headAndText[1]));
        });
    }

    private static void check(String title, String[] expected, String text) {
        List<String> read = new ArrayList<>();
        CaseReader.read(text, entry -> read.add(describe(entry)));
        assertThat(read).as(title).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            String[] parts = expected[i].split(" ", 2);
            if (expected[i].startsWith("!")) {
                String place = text.lines().count() == 1 ? "" : "line " + parts[0].substring(1) + ": ";
                assertThat(read.get(i)).as(title).startsWith("!" + place).contains(parts[1]);
            } else {
                String whole = LETTERS.getOrDefault(parts[0], parts[0]) + expected[i].substring(parts[0].length());
                assertThat(read.get(i)).as("%s, case %d", title, i + 1).isEqualTo(whole);
            }
        }
    }

    static String describe(Entry entry) {
        if (entry instanceof Entry.Valid valid) {
            return CaseWriter.judgeForm(valid.value())
                    + valid.result().map(result -> " -> " + result).orElse("");
        }
        Entry.Invalid invalid = (Entry.Invalid) entry;
        assertThat(invalid.located(invalid.cause()).in(Language.KO)).containsPattern("[다요]");
        return "!" + invalid.located(invalid.cause()).in(Language.EN);
    }
}
