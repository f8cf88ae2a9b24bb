package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static foothold.e2e.Links.BOARD;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PasteIT {
    @RegisterExtension
    final Tab tab = new Tab();

    @Test
    void copiesInTheJudgesFormAndPastesItOrALinkAnywhere() {
        tab.open("n=2&m=2&x=1&y=1&r=2&c=2&k=2");
        tab.button("Copy").click();
        assertThat(tab.copied()).isEqualTo("2, 2, 1, 1, 2, 2, 2");
        tab.button("Platforms").click();
        tab.expectHeadline("A wins in 5");
        tab.press("ControlOrMeta+v");
        tab.expectLink("n=2&m=2&x=1&y=1&r=2&c=2&k=2");
        tab.pasteByKey(tab.address() + "#" + BOARD + "&view=tree&play=rl");
        tab.expectHeadline("A wins in 3");
        tab.expectLink(BOARD + "&view=tree&play=rl");
    }

    @Test
    void numbersAndDrawsSeveralCasesAndSaysWhereAStatedResultDiffers() {
        String board = "{\"board\":[[1,1,1],[1,1,1],[1,1,1]],\"aloc\":[1,0],";
        String wrong = board + "\"bloc\":[1,2],\"result\":7}";
        tab.open("");
        tab.paste(board + "\"bloc\":[1,0]}\n" + wrong + "\n3 4 2 3 3 1 5");
        assertThat(tab.find(".findings button")).hasText(new String[] {
            "13×3, aloc=[1,0], bloc=[1,0]",
            "23×3, aloc=[1,0], bloc=[1,2]The stated result is 7, but the answer is 5.",
            "33×4, (2,3) → (3,1), k=5"
        });
        assertThat(tab.find(".findings .thumbnail")).hasCount(3);
        tab.find(".findings button").last().click();
        tab.expectHeadline("dllrl");
        assertThat(tab.find("dialog")).hasCount(0);
        tab.paste(wrong);
        assertThat(tab.find("#notice")).containsText("7, but the answer is 5");
    }

    @Test
    void showsMarkupAsTextKeepsItAndOffersNoChoiceAmongBadCases() {
        String text = "{\"n\":\"<img src=x>\",\"m\":4,\"x\":2,\"y\":3,\"r\":3,\"c\":1,\"k\":5}\n3 4 0 3 3 1 5";
        tab.open("");
        tab.paste(text);
        assertThat(tab.find(".findings p")).containsText(new String[] {"None of these", "<img src=x>", "x is 0"});
        assertThat(tab.find("dialog img")).hasCount(0);
        assertThat(tab.find("textarea")).hasValue(text);
    }
}
