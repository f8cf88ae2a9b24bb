package foothold.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    @TempDir
    Path folder;

    private Notices notices() throws IOException {
        Files.writeString(folder.resolve("texts.properties"), "org.bare=bare.txt");
        Files.writeString(folder.resolve("bare.txt"), "Added terms");
        return new Notices(folder.resolve("repository"), folder);
    }

    private Path jar(String place, String file, String text) throws IOException {
        Path jar = Files.createDirectories(folder.resolve(place)).resolve("library.jar");
        try (FileSystem contents = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.writeString(
                    Files.createDirectory(contents.getPath("META-INF")).resolve(file), text);
        }
        return jar;
    }

    @Test
    void eachTextStandsOnceUnderAllItsLibraries() throws IOException {
        Notices notices = notices();
        notices.addJar(jar("repository/org/full/one/1.0", "LICENSE.txt", "Own\r\nterms"));
        notices.addJar(jar("repository/org/full/two/2.0", "Parser-LICENSE", "Own\nterms\n"));
        notices.addJar(jar("repository/org/bare/below/three/3.0", "NOTICE", "A notice"));
        notices.addJar(jar("app/target", "LICENSE", "Foothold's own"));
        Path unpacked = Files.createDirectory(folder.resolve("four"));
        Files.writeString(unpacked.resolve("LICENSE"), "Unpacked terms");
        notices.addPackage(unpacked);

        assertThat(notices.text().replace("=", ""))
                .containsOnlyOnce("Own\nterms")
                .contains(
                        "org.full/one 1.0\norg.full/two 2.0\n\n\nOwn",
                        "org.bare.below/three 3.0\n\n\nA notice",
                        "org.bare.below/three 3.0\n\n\nAdded terms",
                        "four\n\n\nUnpacked terms")
                .doesNotContain("Foothold's own");
    }

    @Test
    void aLibraryWithNoLicenceIsRefusedByName() throws IOException {
        Path onlyANotice = jar("repository/org/barely/one/1.0", "NOTICE", "A notice");
        Path onlyAClass = jar("repository/org/other/two/1.0", "License.class", "");

        assertThatThrownBy(() -> notices().addJar(onlyANotice)).hasMessageContaining("org.barely/one carries no");
        assertThatThrownBy(() -> notices().addJar(onlyAClass)).hasMessageContaining("org.other/two carries no");
    }
}
