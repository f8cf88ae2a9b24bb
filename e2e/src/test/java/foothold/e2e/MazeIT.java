package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MazeIT {
    private static final String EXAMPLE = "n=3&m=4&x=2&y=3&r=3&c=1&k=5";

    @RegisterExtension
    final Tab tab = new Tab();

    private void expectAnswer(String letters) {
        assertThat(tab.find("#summary h2")).hasText(letters);
    }

    @Test
    void theWalkFollowsEachEdit() {
        tab.open("");
        tab.button("Maze").click();
        expectAnswer("dllrl");
        tab.drag(4, 2, 2);
        expectAnswer("ldlrl");
        tab.drag(4, 2, 0, 1, 0, 0, 0);
        expectAnswer("ldluu");
        tab.drag(4, 1, 2, 0, 2);
        expectAnswer("impossible");
        assertThat(tab.find(".reason")).containsText("5 - 2 = 3 to spare. That is odd");
        tab.type("Moves k", "2");
        expectAnswer("ll");
        tab.expectLink("walls=0000,0000,0010&x=1&y=3&r=1&c=1&k=2");
    }

    @Test
    void namesTheThreePartsAndReplaysThemWithEachRefusal() {
        tab.open("n=5&m=6&x=2&y=3&r=2&c=5&k=18");
        assertThat(tab.find(".part code")).hasText(new String[] {"dddll", "rlrlrl", "rrrruuu"});
        assertThat(tab.find(".made .trail")).hasCount(3);
        assertThat(tab.find(".trips")).hasText("× 3");
        tab.press("Home", "ArrowRight", "ArrowRight", "ArrowRight");
        assertThat(tab.find(".walker")).hasAttribute("data-cell", "5,3");
        assertThat(tab.find(".caption")).hasText("Next, move 4: l (left). Not d: off the grid");
    }

    @Test
    void countsTheWalksAndStepsThroughThemInOrder() {
        tab.open(EXAMPLE);
        assertThat(tab.find(".count b")).hasText("35");
        tab.button("Show walk number: one more").click();
        expectAnswer("dllud");
        tab.type("Show walk number", "99");
        expectAnswer("ulldd");
        assertThat(tab.find("#summary p")).hasText("Walk 35 in dictionary order");
    }

    @Test
    void keepsEveryDigitOfTheLargestCase() {
        tab.open("n=2&m=2&x=1&y=1&r=2&c=1&k=999999999999999999");
        expectAnswer("d (rl)499999999999999999");
        tab.press("ArrowLeft");
        assertThat(tab.find(".counter")).hasText("999,999,999,999,999,998 / 999,999,999,999,999,999");
        assertThat(tab.find(".count")).containsText("10,000");
        tab.type("Rows n", "1000000000");
        tab.expectHeadline("d999999999");
        assertThat(tab.find(".sketch")).isVisible();
    }

    @Test
    void replaysThreeSearchesWithTheirCountsAndCuts() {
        tab.open("n=2&m=2&x=1&y=1&r=1&c=2&k=1&view=searches");
        assertThat(tab.find(".total b")).hasText(new String[] {"Nodes: 3", "Nodes: 3", "Nodes: 3"});
        tab.press("ArrowLeft");
        Locator pruned = tab.find("[data-method=bothCuts]");
        assertThat(pruned.locator(".latest")).containsText("(2, 1) at depth 1, cut: the exit is farther");
        assertThat(tab.find("[data-method=depthFirst] .latest")).containsText("out of moves");
        tab.type("Moves k", "4");
        assertThat(tab.find(".total b")).hasText(new String[] {"Nodes: 31", "Nodes: 31", "Nodes: 1"});
        assertThat(pruned.locator(".latest")).containsText("cut: the moves to spare are odd");
    }
}
