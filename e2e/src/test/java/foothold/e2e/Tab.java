package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A fresh tab for each test. The test fails if the page logs an error or asks anything of another address. */
@SuppressWarnings("NullAway.Init") // beforeEach sets the fields
final class Tab implements BeforeEachCallback, AfterEachCallback {
    private final List<String> complaints = new ArrayList<>();
    private Stage stage;
    private Page page;

    @Override
    public void beforeEach(ExtensionContext test) {
        Path chromium = Stage.chromium();
        stage = test.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Stage.class, type -> Stage.start(chromium), Stage.class);
        reopen(new Browser.NewContextOptions().setLocale("en-GB"));
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (page != null) {
            page.context().close();
        }
        Assertions.assertThat(complaints).isEmpty();
    }

    /** Replaces the tab with one in a new browser profile. */
    void reopen(Browser.NewContextOptions options) {
        if (page != null) {
            page.context().close();
        }
        page = stage.browser()
                .newContext(options.setPermissions(List.of("clipboard-read", "clipboard-write")))
                .newPage();
        page.setDefaultTimeout(Stage.PATIENCE_MILLIS);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().matches("error|warning")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(address())) {
                complaints.add("a request to " + request.url());
            }
        });
    }

    /** Accepts the line that Chromium itself logs for an answer with status 400. */
    void expectRefusal() {
        page.waitForCondition(() -> complaints.removeIf(line -> line.contains("status of 400")));
    }

    Page page() {
        return page;
    }

    String address() {
        return stage.server().address();
    }

    void open(String link) {
        page.navigate(address() + (link.isEmpty() ? "" : "#" + link));
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    void type(String field, String text) {
        Locator input = page.getByLabel(field, new Page.GetByLabelOptions().setExact(true));
        input.fill(text);
        input.press("Enter");
    }

    /** Drags through cells, each a row and a column counted from 0, on a grid of so many columns. One is a click. */
    void drag(int columns, int... cells) {
        BoundingBox grid = Objects.requireNonNull(find(".field").boundingBox());
        double side = grid.width / columns;
        Mouse mouse = page.mouse();
        for (int i = 0; i < cells.length; i += 2) {
            mouse.move(grid.x + (cells[i + 1] + 0.5) * side, grid.y + (cells[i] + 0.5) * side);
            if (i == 0) {
                mouse.down();
            }
        }
        mouse.up();
    }

    void expectHeadline(String text) {
        assertThat(find("#summary h2")).containsText(text);
    }

    void expectLink(String link) {
        assertThat(page).hasURL(address() + "#" + link);
    }

    /** Moves the focus with the Tab key alone, until it is on what {@code selector} finds. */
    void tabTo(String selector) {
        for (int presses = 0; presses < 40 && find(selector + ":focus").count() == 0; presses++) {
            press("Tab");
        }
        assertThat(find(selector)).isFocused();
    }
}
