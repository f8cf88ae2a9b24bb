package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageIT {
    private static final String BOARD = "board=11111,11111,11111,11111,11111&aloc=2,2&bloc=4,4";
    private static final String MAZE = "n=5&m=6&x=2&y=3&r=2&c=5&k=14";

    @RegisterExtension
    final Tab tab = new Tab();

    private void paste(String text) {
        tab.button("Paste").click();
        tab.find("textarea").fill(text);
        tab.button("Open").click();
    }

    @Test
    void copiesInTheJudgesFormAndPastesItAnywhere() {
        tab.open("n=2&m=2&x=1&y=1&r=2&c=2&k=2");
        tab.button("Copy").click();
        assertThat(tab.find("#notice")).containsText("Copied");
        assertThat(tab.page().evaluate("navigator.clipboard.readText()")).isEqualTo("2, 2, 1, 1, 2, 2, 2");
        tab.button("Platforms").click();
        tab.expectHeadline("A wins in 5");
        tab.press("ControlOrMeta+v");
        tab.expectLink("n=2&m=2&x=1&y=1&r=2&c=2&k=2");
    }

    @Test
    void offersAChoiceAmongSeveralPastedCases() {
        tab.open("");
        paste("3 4 2 3 3 1 5\n[[1,1,1,1,1]], [0,0], [0,4]");
        tab.find(".findings button").last().click();
        tab.expectHeadline("B wins in 4");
        assertThat(tab.find("dialog")).hasCount(0);
    }

    @Test
    void showsPastedMarkupAsTextAndKeepsIt() {
        String text = "{\"n\":\"<img src=x>\",\"m\":4,\"x\":2,\"y\":3,\"r\":3,\"c\":1,\"k\":5}";
        tab.open("");
        paste(text);
        assertThat(tab.find(".fault")).containsText("<img src=x>");
        assertThat(tab.find("dialog img")).hasCount(0);
        assertThat(tab.find("textarea")).hasValue(text);
        tab.expectRefusal();
    }

    @ParameterizedTest
    @CsvSource({"Platforms, A wins in 5|B wins in 4|B wins in 4|B wins in 0", "Maze, dllrl|dr|impossible"})
    void thePublishedExamplesHaveThePublishedAnswers(String problem, String answers) {
        tab.open("");
        tab.button(problem).click();
        int number = 0;
        for (String answer : answers.split("\\|", -1)) {
            if (++number > 1) {
                tab.find("select").selectOption("Example " + number);
            }
            tab.expectHeadline(answer);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board=111,111,111&aloc=1,0&bloc=1,2           | foothold-platforms.svg | A wins in 5
            board=111,111,111&aloc=1,0&bloc=1,2&view=tree | foothold-platforms.svg | MAX
            n=3&m=4&x=2&y=3&r=3&c=1&k=5                   | foothold-maze.svg      | dllrl
            """)
    void savesThePicture(String link, String name, String words) throws IOException {
        tab.open(link);
        assertThat(tab.find(".offer, .node, .part").first()).isVisible();
        Download download = tab.page().waitForDownload(() -> tab.button("SVG").click());
        assertThat(download.suggestedFilename()).isEqualTo(name);
        assertThat(Files.readString(download.path())).contains("<svg", words, "</svg>");
    }

    @Test
    void followsTheBrowsersLanguageAndThemeUntilTheReaderChooses() {
        tab.reopen(new Browser.NewContextOptions().setLocale("ko-KR").setColorScheme(ColorScheme.DARK));
        tab.open("");
        tab.expectHeadline("5수 만에 A가 이깁니다");
        assertThat(tab.find("html")).hasAttribute("lang", "ko");
        assertThat(tab.find("html")).hasCSS("background-color", "rgb(24, 23, 21)");
        tab.button("English").click();
        tab.expectHeadline("A wins in 5 moves");
        tab.button("Switch between light and dark").click();
        tab.page().reload();
        tab.expectHeadline("A wins in 5 moves");
        assertThat(tab.find("html")).hasCSS("background-color", "rgb(242, 240, 235)");
    }

    @ParameterizedTest
    @CsvSource({"en-GB, 1280", "ko-KR, 400"})
    void everyViewFitsTheWindowAndIsInOneLanguage(String locale, int width) {
        tab.reopen(new Browser.NewContextOptions().setLocale(locale).setViewportSize(width, 720));
        Pattern foreign = Pattern.compile(locale.equals("ko-KR") ? "[a-z]{3,} [a-z]{3,}" : "[가-힣]");
        String[][] views = {
            {BOARD, ".verdict"},
            {BOARD + "&view=edit", ".verdict"},
            {BOARD + "&view=play&side=A", ".dot"},
            {BOARD + "&view=review&play=u", ".verdict"},
            {BOARD + "&view=tree", ".node[aria-selected=true]"},
            {MAZE, ".made .trail"},
            {MAZE + "&view=searches", ".searches article:first-child"}
        };
        for (String[] view : views) {
            tab.page().navigate("about:blank");
            tab.open(view[0]);
            Locator shown = tab.find(view[1]);
            assertThat(shown.first()).isVisible();
            for (Locator each : shown.all()) {
                assertThat(each).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
            }
            assertThat(tab.page().evaluate("document.documentElement.scrollWidth"))
                    .as(view[0])
                    .isEqualTo(width);
            assertThat(tab.find("main").innerText()).as(view[0]).doesNotContainPattern(foreign);
        }
    }
}
