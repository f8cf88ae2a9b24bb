package foothold.app.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import foothold.app.text.Language;
import foothold.app.text.UserError;
import foothold.maze.Maze;
import foothold.platforms.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

class CaseReaderTest {
    @Property(seed = "1", tries = 400)
    @Tag("slow")
    void muchMoreIsReadBack(@ForAll long seed) {
        whatIsWrittenIsReadBack(seed);
    }

    @Property(seed = "1", tries = 100)
    void whatIsWrittenIsReadBack(@ForAll long seed) {
        Random random = new Random(seed);
        Case value = randomCase(random);
        Map<String, String> arguments = CaseWriter.arguments(value);
        List<String> names = new ArrayList<>(arguments.keySet());
        Collections.shuffle(names, random);
        List<String> values = names.stream().map(arguments::get).toList();
        StringWriter json = new StringWriter();
        JsonLine.write(json, object -> CaseWriter.writeFields(value, object));
        List<String> forms = List.of(
                json.toString(),
                "[\n" + json.toString().replace(",", ",\n  ") + "]",
                CaseWriter.judgeForm(value),
                "입력값 〉\t" + CaseWriter.judgeForm(value),
                "print(solution(" + CaseWriter.judgeForm(value) + "))",
                names.stream().map(name -> name + " = " + arguments.get(name)).collect(Collectors.joining("\n")),
                "제목\n" + String.join("\t", names) + "\n\n" + String.join("\t", values),
                String.join(" ", names) + "\n" + String.join(" ", values),
                "|" + String.join("|", names) + "|\n|-|\n|" + String.join("|", values) + "|",
                String.join(",", names) + "\n"
                        + values.stream()
                                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                                .collect(Collectors.joining(",")));
        for (String form : forms) {
            String text = random.nextInt(4) == 0 ? form.replaceAll("(?m)^", "// ") : form;
            assertThat(read(encode(text, random))).as(text).containsExactly(CaseWriter.judgeForm(value));
        }
    }

    private static byte[] encode(String text, Random random) {
        String charset =
                List.of("UTF-8", "UTF-16LE", "UTF-16BE", "x-windows-949").get(random.nextInt(4));
        List<String> ends = List.of("\n", "\r\n", "\r", "\r\r\n", "\u2028", "\u0085");
        String ended = text.replace("\n", ends.get(random.nextInt(charset.startsWith("UTF") ? 6 : 4)));
        boolean marked = charset.startsWith("UTF") && random.nextBoolean();
        return ((marked ? "\uFEFF" : "") + ended).getBytes(Charset.forName(charset));
    }

    private static Case randomCase(Random random) {
        int rows = 1 + random.nextInt(8);
        int columns = 1 + random.nextInt(8);
        int[] a = {random.nextInt(rows), random.nextInt(columns)};
        int[] b = {random.nextInt(rows), random.nextInt(columns)};
        int[][] board = new int[rows][];
        Arrays.setAll(board, row -> random.ints(columns, 0, 2).toArray());
        board[a[0]][a[1]] = 1;
        board[b[0]][b[1]] = 1;
        long k = random.nextLong(1L << (1 + random.nextInt(58)));
        List<String> grid = Arrays.stream(board)
                .map(row -> Arrays.stream(row)
                        .mapToObj(cell -> cell == 1 ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();
        return switch (random.nextInt(3)) {
            case 0 -> new Case.OfPlatforms(Position.of(board, a, b));
            case 1 -> new Case.OfMaze(Maze.withWalls(grid, a[0] + 1, a[1] + 1, b[0] + 1, b[1] + 1, k));
            default ->
                new Case.OfMaze(Maze.open(rows * 111, columns * 111, a[0] * 111 + 1, 100, b[0] + 1, b[1] + 1, k));
        };
    }

    @Property(seed = "2", tries = 300)
    void anyBytesGiveCasesOrAClearError(@ForAll byte[] bytes) {
        assertThat(readOrRefuse(bytes)).isNotEmpty();
    }

    @Example
    void damagedSpellingsGiveCasesOrAClearError() throws IOException {
        readDamagedSpellings(800);
    }

    @Example
    @Tag("slow")
    void manyMoreDamagedSpellingsDoToo() throws IOException {
        readDamagedSpellings(Integer.getInteger("foothold.damages", 3000));
    }

    private static void readDamagedSpellings(int count) throws IOException {
        List<String> sections = SpellingsTest.sections();
        String marks = "[](){},;:=\"'#/*|.-0 \t\n\\<>kS";
        Random random = new Random(3);
        for (int i = 0; i < count; i++) {
            StringBuilder text = new StringBuilder(
                    sections.get(random.nextInt(sections.size())).split("\n", 2)[1]);
            for (int damage = random.nextInt(8); damage >= 0 && !text.isEmpty(); damage--) {
                int at = random.nextInt(text.length());
                String mark = random.nextBoolean() ? "" : String.valueOf(marks.charAt(random.nextInt(marks.length())));
                text.replace(at, at + random.nextInt(random.nextInt(12) + 1), mark);
            }
            try {
                assertThat(readOrRefuse(text.toString().getBytes(UTF_8))).isNotEmpty();
            } catch (RuntimeException crash) {
                throw new AssertionError(text.toString(), crash);
            }
        }
    }

    @Example
    void endlessInputIsRefusedAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '1';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) '1');
                return length;
            }
        };
        assertThatThrownBy(() -> CaseReader.read(endless, entry -> {})).hasMessageContaining("64 MB");
    }

    @Example
    @Tag("slow")
    void aTableMayBeLongerThanWhatCanBeHeld() {
        String note = " ".repeat(1500);
        for (String header : List.of("k,n,m,x,y,r,c\n", "")) {
            int rows = (70 << 20) / note.length();
            byte[] row = ((header.isEmpty() ? "3,4,2,3,3,1,5" : "5,3,4,2,3,3,1") + note + "\n").getBytes(UTF_8);
            InputStream in = new SequenceInputStream(Collections.enumeration(
                    Stream.concat(Stream.of(header.getBytes(UTF_8)), Collections.nCopies(rows, row).stream())
                            .map(ByteArrayInputStream::new)
                            .toList()));
            List<String> read = new ArrayList<>();
            CaseReader.read(in, entry -> read.add(SpellingsTest.describe(entry)));
            assertThat(read).hasSize(rows).containsOnly("3, 4, 2, 3, 3, 1, 5");
        }
    }

    @Example
    void aVastRunOfNumbersIsRefusedUnread() {
        assertThat(read("12 ".repeat(600_000).getBytes(UTF_8)))
                .singleElement()
                .asString()
                .contains("over 500,000 numbers");
    }

    @Example
    void everyLineEndCountsOnce() {
        for (String end : List.of("\n", "\r\n", "\r", "\r\r\n", "\u2028", "\u2029", "\u0085")) {
            String text = "k = 5\nS.#\n..E\n" + "\n".repeat(100) + "<p>3 4 2 3 3 1</p>";
            assertThat(read(text.replace("\n", end).getBytes(UTF_8)))
                    .satisfiesExactly(
                            maze -> assertThat(maze).isEqualTo("[\"..#\", \"...\"], 1, 1, 2, 3, 5"),
                            error -> assertThat(error).startsWith("!line 104:"));
        }
    }

    @Example
    void aLineSeparatorInAJsonStringEndsNoLine() {
        String json = "{\"note\":\"a\u2028b\",\"n\":3,\"m\":4,\"x\":2,\"y\":3,\"r\":3,\"c\":1,\"k\":5}";
        assertThat(read(json.getBytes(UTF_8))).containsExactly("3, 4, 2, 3, 3, 1, 5");
    }

    @Example
    void nestingHasALimit() {
        String sixteen = "[".repeat(16) + "3,4,2,3,3,1,5" + "]".repeat(16);
        assertThat(read(sixteen.getBytes(UTF_8))).containsExactly("3, 4, 2, 3, 3, 1, 5");
        for (String deep : List.of("[" + sixteen + "]", "[".repeat(100_000), "[1,".repeat(9999) + "]".repeat(9999))) {
            assertThat(read(deep.getBytes(UTF_8))).singleElement().asString().contains("16 levels");
        }
    }

    private static List<String> readOrRefuse(byte[] bytes) {
        try {
            return read(bytes);
        } catch (UserError error) {
            return List.of(error.in(Language.EN), error.in(Language.KO));
        }
    }

    private static List<String> read(byte[] bytes) {
        List<String> read = new ArrayList<>();
        CaseReader.read(new ByteArrayInputStream(bytes), entry -> read.add(SpellingsTest.describe(entry)));
        return read;
    }
}
