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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    void everyMessageIsInKoreanTooAndUsesNoUnknownArgument(Path bundle) throws IOException {
        Properties english = load(bundle);
        Properties korean = load(Path.of(bundle.toString().replace(".properties", "_ko.properties")));
        assertThat(korean.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            // Korean has no plurals, so it may leave out an argument that is there to make one.
            assertThat(arguments(korean.getProperty(key))).as(key).isSubsetOf(arguments(english.getProperty(key)));
        }
    }

    private static Set<String> arguments(String pattern) {
        return Pattern.compile("\\{(\\d+)")
                .matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    private static Properties load(Path file) throws IOException {
        try (Reader reader = Files.newBufferedReader(file)) {
            Properties properties = new Properties();
            properties.load(reader);
            return properties;
        }
    }
}
