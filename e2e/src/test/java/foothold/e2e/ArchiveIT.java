package foothold.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked far from the checkout in a path with spaces and Hangul, and run through a link. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "These tests run the Unix launcher")
class ArchiveIT {
    private static final String NAME = "foothold-" + System.getProperty("foothold.version");
    private static final Path ARCHIVES = Server.ROOT.resolve("dist/target");

    @TempDir
    static Path temporary;

    private static Shell shell() {
        return Shell.in(temporary.resolve("내 작업"));
    }

    @BeforeAll
    static void unpack() throws Exception {
        Files.copy(ARCHIVES.resolve(NAME + ".tar.gz"), temporary.resolve("archive.tar.gz"));
        Shell.in(temporary)
                .output("mkdir '설치 폴더' '내 작업' && tar xzf archive.tar.gz -C '설치 폴더' && mv 설치*/foothold-* '설치 폴더/app'"
                        + " && ln -s '../설치 폴더/app/foothold' '내 작업/foothold'");
    }

    @Test
    void solvesExplainsAndCountsWithoutBuilding() throws Exception {
        Files.writeString(shell().folder().resolve("문제 1.txt"), "3 4 2 3 3 1 5\n");
        assertThat(shell().run("./foothold solve '문제 1.txt'")).isEqualTo(new Shell.Ending(0, "dllrl\n", ""));
        assertThat(shell().output("./foothold walks --count '문제 1.txt'")).isEqualTo("35\n");
        assertThat(shell().output("./foothold explain --svg 그림.svg '문제 1.txt' && cat 그림.svg"))
                .contains("dllrl", "</svg>");
        assertThat(shell().output("./foothold --version")).isEqualTo(NAME.replace("foothold-", "Foothold ") + "\n");
    }

    @Test
    void readsBackWhatItGenerates() throws Exception {
        assertThat(
                        shell().output(
                                        "set -o pipefail; ./foothold generate platforms --count 20 --format csv | ./foothold solve"))
                .hasLineCount(20);
    }

    @Test
    void checksASolution() throws Exception {
        Files.writeString(shell().folder().resolve("내 풀이.java"), """
                class Solution {
                    public String solution(int n, int m, int x, int y, int r, int c, int k) { return "impossible"; }
                }
                """);
        Shell.Ending ending = shell().run("./foothold check --json '내 풀이.java'");
        assertThat(ending.out()).contains("\"verdict\":\"wrong-answer\"");
        assertThat(ending.exitCode()).isEqualTo(1);
    }

    @Test
    void servesThePage() throws Exception {
        try (Server server = Server.start(shell().command("exec ./foothold serve --port 0 --no-open"));
                InputStream page = URI.create(server.address()).toURL().openStream()) {
            assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8)).contains("<title>Foothold");
        }
    }

    @Test
    void speaksTheLocalesLanguageEvenWhereThatIsNotInstalled() throws Exception {
        assertThat(shell().run("LC_ALL=ko_KR.UTF-8 ./foothold solve 없는파일.txt").err())
                .contains("없는파일.txt")
                .containsPattern("습니다");
    }

    @Test
    void streamsALongWalkInASmallHeapAndEndsQuietlyWhenThePipeCloses() throws Exception {
        Shell small = shell().with("JAVA_OPTS", "-Xmx64m");
        assertThat(small.output("./foothold solve 50 50 1 1 2 2 1000000000 | wc -c")
                        .strip())
                .isEqualTo("1000000001");
        assertThat(small.run("set -o pipefail; ./foothold solve 50 50 1 1 2 2 1000000000 | head -c 3"))
                .isEqualTo(new Shell.Ending(0, "ddd", ""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void reportsAFullDisk() throws Exception {
        Shell.Ending ending = shell().run("./foothold solve 3 4 2 3 3 1 5 > /dev/full");
        assertThat(ending.err()).contains("could not be written");
        assertThat(ending.exitCode()).isEqualTo(2);
    }

    @Test
    void completesCommandsAndOptions() throws Exception {
        String complete = "source ../설치*/app/completion/foothold.bash; COMP_WORDS=(%s); COMP_LINE=${COMP_WORDS[*]};"
                + " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_foothold; echo ${COMPREPLY[*]}";
        assertThat(shell().output(complete.replace("%s", "foothold exp"))).isEqualTo("explain\n");
        assertThat(shell().output(complete.replace("%s", "foothold solve --comp")))
                .isEqualTo("--compact\n");
    }

    @Test
    void hasAReadmeOfItsOwnAndTheLicences() {
        Path home = temporary.resolve("설치 폴더/app");
        assertThat(home.resolve("README.md")).content().contains("Java 17 이상").doesNotContain("Maven", "mvn");
        assertThat(home.resolve("LICENSE")).content().contains("the Foothold authors");
        assertThat(home.resolve("THIRD-PARTY-NOTICES.txt"))
                .content()
                .contains("org.ow2.asm/asm ", "INRIA", "Mike Bostock", "Jason Miller", "Mort Bay")
                .doesNotContain("junit", "foothold/");
    }

    @Test
    void anOldJavaCanLoadTheJarsEntryAndIsToldWhatIsNeeded() throws Exception {
        try (JarFile jar =
                new JarFile(temporary.resolve("설치 폴더/app/lib/foothold.jar").toFile())) {
            String entry = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] start = jar.getInputStream(jar.getEntry(entry.replace('.', '/') + ".class"))
                    .readNBytes(8);
            assertThat(start[7]).as("the class version of Java 8").isEqualTo((byte) 52);
            Files.writeString(shell().folder().resolve("Old.java"), """
                    class Old {
                        public static void main(String[] arguments) throws Exception {
                            System.setProperty("java.specification.version", "11");
                            %s.main(arguments);
                        }
                    }
                    """.formatted(entry));
        }
        assertAdvises(shell().with("LC_ALL", OS.MAC.isCurrentOs() ? "en_US.UTF-8" : "C.UTF-8")
                .run("\"$JAVA_HOME/bin/java\" -cp ../설치*/app/lib/foothold.jar Old.java"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_472-b08", "9+181", "11.0.30+7", "16"})
    void aCheckoutIsNotBuiltWithAnOldJava(String version, @TempDir Path checkout) throws Exception {
        Path java = Files.createDirectory(checkout.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
        assertAdvises(Shell.in(checkout)
                .with("ROOT", Server.ROOT.toString())
                .with("JAVA_HOME", checkout.toString())
                .run("chmod +x bin/java && cp \"$ROOT/foothold\" . && ln -s \"$ROOT/app\" . && touch pom.xml"
                        + " && ./foothold --version"));
    }

    @Test
    void aFolderThatJavaCannotReadFromIsNamed() throws Exception {
        Shell.Ending ending = shell().run("cp -R ../설치*/app '화이팅!' && './화이팅!/foothold' --version");
        assertThat(ending.err()).contains("Rename it", "화이팅!").doesNotContain("Exception");
        assertThat(ending.exitCode()).isEqualTo(2);
    }

    private static void assertAdvises(Shell.Ending ending) {
        assertThat(ending.err()).contains("17 or later", "17 이상", "adoptium.net");
        assertThat(ending.exitCode()).isEqualTo(2);
    }

    @Test
    void theZipHasTheWindowsLauncherWithWindowsLineEnds() throws Exception {
        try (ZipFile zip = new ZipFile(ARCHIVES.resolve(NAME + ".zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).contains(NAME + "/lib/foothold.jar", NAME + "/README.md");
            byte[] launcher =
                    zip.getInputStream(zip.getEntry(NAME + "/foothold.cmd")).readAllBytes();
            assertThat(new String(launcher, StandardCharsets.UTF_8)).matches("(?:[ -~]*+\r\n)++");
        }
    }
}
