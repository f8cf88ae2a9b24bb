package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.Collections;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlatformsIT {
    private static final String EXAMPLE = "board=111,111,111&aloc=1,0&bloc=1,2";
    private static final String HARD =
            "board=" + String.join(",", Collections.nCopies(16, "1".repeat(16))) + "&aloc=0,0&bloc=15,15";

    @RegisterExtension
    final Tab tab = new Tab();

    private Locator offer(String move) {
        return tab.find(".offer[data-move=" + move + "]");
    }

    @Test
    void opensOnASolvedExampleWithEachVerdictOnTheBoard() {
        tab.open("");
        tab.expectHeadline("A wins in 5 moves");
        assertThat(tab.find(".offer .verdict")).hasText(new String[] {"loses in 6", "★wins in 5", "loses in 6"});
        assertThat(offer("r")).hasAttribute("data-cell", "1,1");
        assertThat(tab.find(".move[data-best]")).containsText("a win beats any loss");
        tab.expectLink(EXAMPLE);
    }

    @Test
    void stepsAndScrubsThroughTheBestLineWhilePlatformsFall() {
        tab.open(EXAMPLE);
        tab.button("Step forward (→)").click();
        assertThat(tab.find(".slot[data-fallen]")).hasAttribute("data-cell", "1,0");
        tab.find("input[type=range]").fill("5");
        tab.expectHeadline("A won on move 5");
        assertThat(tab.find(".slot[data-fallen]")).hasCount(5);
        assertThat(tab.find(".piece[data-lost=fell]")).hasText("B");
        tab.press("ArrowLeft");
        tab.expectHeadline("A wins in 1 move");
        tab.button("Run the replay").click();
        tab.expectLink(EXAMPLE + "&play=rddll");
    }

    @Test
    void playsAClickedMoveAndReturnsToTheBestLine() {
        tab.open(EXAMPLE);
        offer("d").click();
        tab.expectHeadline("B wins in 5 moves");
        assertThat(tab.find(".line .ply")).hasCount(6);
        tab.button("Back to the best line").click();
        tab.expectHeadline("A wins in 5 moves");
        assertThat(tab.find(".line .ply")).hasCount(5);
    }

    @Test
    void editsByClickingAndDraggingAndEachGestureIsOneStepBack() {
        tab.open(EXAMPLE + "&view=edit");
        tab.expectHeadline("A wins in 5");
        tab.drag(3, 1, 1);
        tab.expectHeadline("B wins in 4");
        tab.drag(3, 0, 0, 0, 2);
        tab.expectLink("board=000,101,111&aloc=1,0&bloc=1,2&view=edit");
        tab.drag(3, 1, 2, 1, 1, 0, 1);
        tab.expectLink("board=010,101,111&aloc=1,0&bloc=0,1&view=edit");

        BoundingBox handle = Objects.requireNonNull(tab.find(".handle").boundingBox());
        tab.find(".handle").hover();
        tab.page().mouse().down();
        tab.page().mouse().move(handle.x + 70, handle.y - 45);
        tab.page().mouse().up();
        tab.expectLink("board=0101,1011&aloc=1,0&bloc=0,1&view=edit");
        tab.expectHeadline("B wins in 0");

        tab.page().goBack();
        tab.page().goBack();
        tab.page().goBack();
        tab.expectLink("board=111,101,111&aloc=1,0&bloc=1,2&view=edit");
        tab.expectHeadline("B wins in 4");
    }

    @Test
    void editsAndPlaysByKeyboardAlone() {
        tab.open(EXAMPLE);
        tab.expectHeadline("A wins in 5");
        tab.tabTo("[data-key=edit]");
        tab.press("Enter");
        tab.tabTo(".field");
        tab.press("ArrowRight", "Space", "ArrowUp", "b");
        tab.expectLink("board=111,101,111&aloc=1,0&bloc=0,1&view=edit");
        tab.tabTo("[data-key=analyse]");
        tab.press("Enter");
        assertThat(offer("d")).isVisible();
        tab.press("d");
        tab.expectLink("board=111,101,111&aloc=1,0&bloc=0,1&play=d");
    }

    @Test
    void playsAWholeGameWithoutHintsAndThenReviewsIt() {
        tab.open(EXAMPLE);
        tab.button("Play").click();
        tab.find("[data-side=A]").click();
        for (String move : new String[] {"d", "r", "r"}) {
            tab.expectHeadline("Your move");
            assertThat(tab.find(".verdict")).hasCount(0);
            assertThat(tab.find("main")).not().containsText(Pattern.compile("wins|loses|★"));
            tab.find(".offer.A[data-move=" + move + "]").click();
            assertThat(tab.find(".offer")).hasCount(0);
        }
        assertThat(tab.find("#summary")).containsText("B won in 6 moves");
        assertThat(tab.find(".review .mistake")).containsText("throws away a win; better is r");
        assertThat(offer("d")).containsText("played");
        assertThat(offer("r")).containsText("★wins in 5");
    }

    @Test
    void theSolverMovesFirstAgainstB() {
        tab.open(EXAMPLE + "&view=play&side=B");
        tab.expectHeadline("Your move");
        tab.press("ArrowLeft");
        assertThat(tab.find("#summary")).containsText("A won in 3 moves");
        assertThat(tab.find(".review .mistake")).containsText("hastens a loss");
    }

    @Test
    void expandsTheTreeNodeByNodeAndShowsThePickedBoard() {
        tab.open(EXAMPLE + "&view=tree");
        assertThat(tab.find(".node")).hasCount(7);
        assertThat(tab.find(".levels text")).hasText(new String[] {"A", "MAX", "B", "MIN", "A", "MAX"});
        tab.find(".node[data-play=d]").click();
        assertThat(tab.find(".node")).hasCount(10);
        tab.expectHeadline("B wins in 6");
        assertThat(tab.find(".inset [data-marker='0']")).hasAttribute("data-cell", "2,0");
        tab.press("Enter");
        assertThat(tab.find(".node")).hasCount(7);
        tab.press("ArrowRight", "ArrowDown");
        tab.expectLink(EXAMPLE + "&view=tree&play=rd");
    }

    @Test
    void aHardBoardShowsProgressAndCanBeStopped() {
        tab.open(HARD);
        assertThat(tab.find(".job")).containsText(Pattern.compile("Searching.* nodes\\s+Proved so far"));
        assertThat(tab.find(".verdict")).hasCount(0);
        tab.button("Stop").click();
        assertThat(tab.find(".job")).containsText(Pattern.compile("Stopped.\\s+Proved so far"));
        tab.button("Try again").click();
        assertThat(tab.find(".job")).containsText("Searching");
    }

    /** No board takes that long to analyse and so little to solve on every machine, so the server's lines are given. */
    @Test
    void aProvedAnswerIsShownEvenIfTimeRunsOutBeforeTheVerdicts() {
        String lines = """
                {"partial":{"played":[],"mover":"A","legalMoves":[]}}
                {"stopped":{"winner":"B","minLength":98,"maxLength":98}}
                """;
        tab.page().route("**/api/explain*", route -> route.fulfill(new Route.FulfillOptions().setBody(lines)));
        tab.open(HARD);
        tab.expectHeadline("B wins in 98");
        assertThat(tab.find("#summary p")).hasText("The answer is 98.");
        assertThat(tab.find(".job")).containsText("Time ran out");
    }

    /** The server runs two searches at once and these never end, so the third starts only if an edit ended one. */
    @Test
    void anEditCancelsTheStaleSearchOnTheServer() {
        tab.open(HARD + "&view=edit");
        for (int row = 4; row < 7; row++) {
            assertThat(tab.find(".job:visible")).containsText("Searching");
            int edited = row;
            tab.page().waitForResponse("**/api/explain*", () -> tab.drag(16, edited, 5));
        }
        tab.drag(16, 9, 1, 9, 2, 9, 3, 9, 4, 9, 5, 9, 6, 9, 7, 9, 8, 9, 9, 9, 10, 9, 11, 9, 12);
        assertThat(tab.find(".job:visible")).containsText("Searching");
        tab.type("Rows", "1");
        tab.expectHeadline("A wins in 15");
        assertThat(tab.find(".job")).isHidden();
    }
}
