package foothold.app.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.text.Language;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.RouteResult.LongWork;
import foothold.platforms.Bounds;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Progress;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class RoutesWithoutServerTest {
    private static RouteResult ask(String route, Map<String, String> parameters, String body) {
        return Routes.answer(new Question("/api/" + route, parameters, body.getBytes(UTF_8), Language.EN));
    }

    private static String fullBoard(int side) {
        return Collections.nCopies(side, Collections.nCopies(side, 1)).toString();
    }

    @Test
    void anEasyQuestionIsAnsweredAtOnce() {
        assertThat(ask("walks", Map.of("nth", "2"), "3 4 2 3 3 1 5"))
                .isEqualTo(new Done("{\"nth\":\"2\",\"walk\":\"dllud\"}\n", false));
    }

    @Test
    void theJudgesLargestBoardIsNeverLongWork() {
        for (int a = 0; a < 25; a++) {
            for (int b = 0; b < 25; b++) {
                String body = "%s, [%d,%d], [%d,%d]".formatted(fullBoard(5), a / 5, a % 5, b / 5, b % 5);
                assertThat(ask("explain", Map.of(), body))
                        .as(body)
                        .isInstanceOfSatisfying(
                                Done.class, done -> assertThat(done.refused()).isFalse());
            }
        }
    }

    @Test
    void aNodeHasTheCommandLinesFieldsAndThenThePages() {
        Done tree = (Done) ask("tree", Map.of(), "[[1]], [0,0], [0,0]");
        assertThat(tree.line())
                .startsWith("{\"node\":{\"mover\":\"A\",\"winner\":\"B\",\"length\":0,\"score\":-100,"
                        + "\"ending\":{\"loser\":\"A\",\"cause\":\"noMove\",\"label\":\"A has no move\",")
                .contains("\"best\":true,\"play\":\"\",\"played\":[],\"level\":\"MAX\"");
    }

    @Test
    void aRefusalIsAnAnswerInTheQuestionsLanguage() {
        Question question =
                new Question("/api/walks", Map.of("nth", "36"), "3 4 2 3 3 1 5".getBytes(UTF_8), Language.KO);
        assertThat(Routes.answer(question)).isEqualTo(new Done("{\"error\":\"경로가 36개보다 적습니다.\"}\n", true));
    }

    @Test
    void longWorkRefusesInTheSameWay() {
        LongWork later = (LongWork) ask("walks", Map.of("nth", "2"), "1 2 1 1 1 1 200");
        assertThat(later.work().apply(PlatformSolver.fast()))
                .isEqualTo(new Done("{\"error\":\"There are fewer than 2 walks.\"}\n", true));
    }

    @Test
    void longWorkSpendsOnlyTheBudgetThatItIsGiven() {
        LongWork later = (LongWork) ask("explain", Map.of(), fullBoard(16) + ", [0,0], [15,15]");
        assertThat(later.soFar().get().orElseThrow()).startsWith("{\"partial\":{\"played\":[],\"mover\":\"A\",");
        assertThat(later.work().apply(PlatformSolver.fast().withNodeLimit(0)))
                .isEqualTo(new Done("{\"stopped\":{\"minLength\":0,\"maxLength\":255}}\n", false));
    }

    @Test
    void thePartialAnswerGainsEachMoveAsItIsProved() {
        LongWork later = (LongWork) ask("explain", Map.of(), fullBoard(8) + ", [3,2], [2,5]");
        Set<Integer> counts = new TreeSet<>();
        Done done = later.work().apply(PlatformSolver.fast().withThreads(1).withCancellation(() -> {
            counts.add(later.soFar().get().orElseThrow().split("\"length\"", -1).length - 1);
            return false;
        }));
        assertThat(done.line()).contains("solution").doesNotContain("provedMoves");
        assertThat(counts).contains(0, 4).hasSizeGreaterThan(2);
        assertThat(later.soFar().get().orElseThrow()).contains("\"provedMoves\":[{\"move\":\"d\",\"winner\":");
    }

    @Test
    void progressHasOnlyWhatIsKnown() {
        Duration elapsed = Duration.ofMillis(1250);
        assertThat(StatusLines.progress(true, elapsed, Optional.empty()))
                .isEqualTo("{\"progress\":{\"waiting\":true,\"seconds\":1.25}}\n");
        Progress search = new Progress(elapsed, 7, new Bounds(Optional.of(Player.B), 2, 8));
        assertThat(StatusLines.progress(false, elapsed, Optional.of(search)))
                .isEqualTo("{\"progress\":{\"waiting\":false,\"seconds\":1.25,\"nodes\":7,"
                        + "\"proved\":{\"winner\":\"B\",\"minLength\":2,\"maxLength\":8}}}\n");
    }
}
