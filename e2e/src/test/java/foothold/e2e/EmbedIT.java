package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static foothold.e2e.Links.BOARD;
import static foothold.e2e.Links.MAZE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EmbedIT {
    @RegisterExtension
    final Tab tab = new Tab();

    @Test
    void theCopiedSnippetPlaysInAPostAndLeavesItsHistoryAlone(@TempDir Path folder) throws IOException {
        tab.open(BOARD + "&view=play");
        tab.button("Copy").click();
        tab.button("Copy this board for a blog post (iframe)").click();
        assertThat(tab.find("#notice")).containsText("<iframe");
        Path file = Files.writeString(folder.resolve("post.html"), tab.copied());

        try (Page post = tab.page().context().newPage()) {
            post.navigate(file.toUri().toString());
            Object entries = post.evaluate("history.length");
            FrameLocator frame = post.frameLocator("iframe");
            frame.locator("[data-side=A]").click();
            assertThat(frame.locator("#summary h2")).containsText("Your move");
            assertThat(frame.locator("footer a"))
                    .hasAttribute("href", tab.address() + "#" + BOARD + "&view=play&side=A");
            assertThat(post.evaluate("history.length")).isEqualTo(entries);
        }
    }

    @Test
    void theCompactBoardFitsASmallFrameAndStaysCompact() {
        tab.page().setViewportSize(340, 420);
        for (String link : List.of(BOARD, MAZE)) {
            tab.open(link + "&embed=1");
            tab.expectHeadline(link.equals(BOARD) ? "A wins in 5" : "dllrl");
            assertThat(tab.find("header, #views")).hasCount(0);
            for (String part : List.of(".field", ".scrubber", "footer a")) {
                assertThat(tab.find(part)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
            }
        }
        tab.press("Home");
        tab.expectLink(MAZE + "&step=0&embed=1");
    }
}
