package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the Check view does only when a server is behind it. */
class ServedCheckIT {
    private static final String CODE = "function solution(board, aloc, bloc) { return -1; }";

    /** Asks for a check through the page's own function, as no control of an embedded page can. */
    private static final String CHECK = """
            async (_, code) => {
              const { post } = await import(new URL("page/api.js", location.href));
              for await (const line of post("check", {}, code)) return line.error ?? "it ran";
            }""";

    @Nested
    class WithCheck {
        @RegisterExtension
        final Tab tab = Tab.checking();

        private final Desk desk = new Desk(tab);

        @Test
        void theSecretLeavesTheAddressAndOutlivesAReload() {
            tab.open("");
            assertThat(tab.find(".obstacle")).containsText("may not run code");
            desk.open();
            tab.expectLink("view=check");
            tab.page().reload();
            assertThat(tab.find("#details")).containsText("with your own rights");
            tab.button("Platforms").click();
            tab.button("Copy").click();
            tab.button("Copy this board for a blog post (iframe)").click();
            assertThat(tab.find("#notice")).containsText("works only on this computer");
            assertThat(tab.copied()).contains("<iframe").doesNotContain("secret");
        }

        @Test
        void anEmbeddedPageRunsNothingThoughTheBrowserHasTheSecret() {
            desk.open();
            assertThat(tab.find("body").evaluate(CHECK, CODE)).isEqualTo("it ran");

            // A frame in the page's own origin shares its storage, which is the most that any frame could have.
            tab.page()
                    .route(
                            "**/post",
                            route -> route.fulfill(
                                    new Route.FulfillOptions()
                                            .setContentType("text/html")
                                            .setBody(
                                                    "<link rel=icon href=data:,><iframe src='./#view=check' height=500></iframe>")));
            tab.page().navigate(tab.address() + "post");
            FrameLocator frame = tab.page().frameLocator("iframe");
            assertThat(frame.locator("#summary h2")).containsText("A wins in 5");
            assertThat(frame.locator(".desk, header")).hasCount(0);
            assertThat(frame.locator("body").evaluate(CHECK, CODE)).asString().contains("may not run code");
            tab.accept("status of 403");

            tab.open("view=check&embed=1");
            tab.expectHeadline("A wins in 5");
            assertThat(tab.find("body").evaluate(CHECK, CODE)).asString().contains("may not run code");
            tab.accept("status of 403");
        }

        @Test
        void aRefusalIsShownInEitherLanguageWithoutAskingAgain() {
            desk.open();
            Replies replies = tab.replies();
            desk.write("hello");
            desk.check();
            assertThat(tab.find(".obstacle")).containsText("The language cannot be told");
            tab.expectRefusal();
            tab.button("한국어").click();
            assertThat(tab.find(".obstacle")).containsText("언어를 알 수 없습니다");
            assertThat(replies.count("api/check")).isOne();
        }

        @Test
        void aVerdictThatThePageDoesNotKnowIsNeutralAndKeepsItsFindings() {
            desk.open();
            desk.write(CODE);
            tab.give("api/check", """
                    {"verdict":"other","problem":"maze","title":"other: it is unclear.","remarks":[],"notes":["A note."],\
                    "diagnosis":[{"kind":"k","message":"Deep.","line":1,\
                    "input":{"n":3,"m":4,"x":2,"y":3,"r":3,"c":1,"k":5}}]}""");
            desk.check();
            assertThat(tab.find("[data-tone=neutral]")).hasText("other");
            assertThat(tab.find("#details")).containsText("A note.");
            assertThat(tab.find(".named")).hasCount(1);
            tab.button("Open in Walk").click();
            tab.expectHeadline("dllrl");
        }
    }

    @Nested
    class Plain {
        @RegisterExtension
        final Tab tab = new Tab();

        @Test
        void theCheckViewSaysHowToTurnItOnAndLoadsItsEditorOnlyThen() {
            tab.open("");
            tab.expectHeadline("A wins in 5");
            assertThat(tab.read("typeof CodeMirror")).isEqualTo("undefined");
            tab.button("Check").click();
            assertThat(tab.find(".obstacle")).containsText("foothold serve --check");
            new Desk(tab).write(CODE);
            assertThat(tab.find("select[data-key=problem] option:checked")).containsText("Platforms");
            assertThat(tab.button("Check my code")).isDisabled();
        }
    }
}
