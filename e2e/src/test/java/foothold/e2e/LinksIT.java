package foothold.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksIT {
    @RegisterExtension
    final Tab tab = new Tab();

    /** People keep links. Add to these, and never change one that has been released. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board=111,101,111&aloc=1,0&bloc=1,2                            | analyse  | B wins in 4 moves
            board=111,111,111&aloc=1,0&bloc=1,2&play=rd                    | analyse  | A wins in 3 moves
            board=11111&aloc=0,0&bloc=0,4&view=edit                        | edit     | B wins in 4 moves
            board=111,111,111&aloc=1,0&bloc=1,2&view=play&side=B&play=r    | play     | Your move
            board=111,111,111&aloc=1,0&bloc=1,2&view=review&side=A&play=dl | review   | Mistakes to look at: 1
            board=111,111,111&aloc=1,0&bloc=1,2&view=tree&play=rl          | tree     | A wins in 3
            n=3&m=4&x=2&y=3&r=3&c=1&k=5                                    | walk     | dllrl
            walls=011,000&x=2&y=1&r=2&c=1&k=2                              | walk     | rl
            n=3&m=3&x=1&y=2&r=3&c=3&k=4&view=searches                      | searches | Three searches
            """)
    void aReleasedLinkOpensAndIsWrittenBackTheSame(String link, String view, String headline) {
        tab.open(link + "&unknown=1");
        tab.expectHeadline(headline);
        assertThat(tab.find("body")).hasAttribute("data-view", view);
        tab.expectLink(link);
    }

    @Test
    void aReloadAndTheHistoryKeepTheCaseAndTheMoves() {
        tab.open("");
        tab.find(".offer[data-move=d]").click();
        tab.expectLink("board=111,111,111&aloc=1,0&bloc=1,2&play=d");
        tab.page().reload();
        tab.expectHeadline("B wins in 5 moves");
        tab.button("Maze").click();
        tab.expectHeadline("dllrl");
        tab.page().goBack();
        tab.expectHeadline("B wins in 5 moves");
        tab.page().goForward();
        tab.expectHeadline("dllrl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n=3&m=4&x=0&y=3&r=3&c=1&k=5                 | opened. x is 0
            board=111,111,111&aloc=1,0&bloc=1,2&play=l  | leaves the board
            """)
    void aFaultyLinkSaysWhatIsWrongOverAWorkingPage(String link, String words) {
        tab.open(link);
        assertThat(tab.find("#notice")).containsText(words);
        tab.expectHeadline("A wins in 5 moves");
        tab.expectLink(link);
        tab.expectRefusal();
    }
}
