package foothold.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cli.Invocation;
import foothold.app.text.Language;
import foothold.app.web.routes.Routes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageWordsTest {
    private static final Path PAGE = Invocation.ROOT.resolve("app/src/main/resources/foothold/app/web/page");
    private static final Set<String> KEYS = Routes.PAGE_WORDS.in(Language.EN).keySet();

    @Test
    void everyKeyThatAScriptSpellsOutExists() throws IOException {
        StringBuilder scripts = new StringBuilder();
        try (Stream<Path> files = Files.walk(PAGE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                scripts.append(Files.readString(file));
            }
        }
        List<String> used = Pattern.compile("\\bsay\\(\"([^\"]+)\"")
                .matcher(scripts)
                .results()
                .map(call -> call.group(1))
                .toList();
        assertThat(used).isNotEmpty().isSubsetOf(KEYS);
    }

    @Test
    void noWordsUseAFormatThatThePageCannotFillIn() {
        for (Language language : Language.values()) {
            for (String key : KEYS) {
                assertThat(Routes.PAGE_WORDS.in(language).getString(key)).doesNotContainPattern("\\{(?!\\d})");
            }
        }
    }
}
