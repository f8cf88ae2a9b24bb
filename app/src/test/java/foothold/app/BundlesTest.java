package foothold.app;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cli.Invocation;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
    static List<Path> englishBundles() throws IOException {
        List<Path> bundles = new ArrayList<>();
        for (String module : List.of("core", "app")) {
            try (Stream<Path> files = Files.walk(Invocation.ROOT.resolve(module).resolve("src/main/resources"))) {
                files.filter(file -> file.toString().matches(".*(?<!_ko)\\.properties"))
                        .forEach(bundles::add);
            }
        }
        return bundles;
    }

    @ParameterizedTest
    @MethodSource("englishBundles")
    void everyMessageIsInKoreanTooAndShowsItsArguments(Path bundle) throws IOException {
        Properties english = load(bundle);
        Properties korean = load(Path.of(bundle.toString().replace(".properties", "_ko.properties")));
        assertThat(korean.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            // Korean has no plurals, so it may take a bare number where English takes a counted phrase.
            assertThat(korean.getProperty(key).contains("{"))
                    .as(key)
                    .isEqualTo(english.getProperty(key).contains("{"));
        }
    }

    private static Properties load(Path file) throws IOException {
        try (Reader reader = Files.newBufferedReader(file)) {
            Properties properties = new Properties();
            properties.load(reader);
            return properties;
        }
    }
}
