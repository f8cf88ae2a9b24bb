package foothold.app.explain.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.explain.Examples;
import foothold.app.text.Language;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LessonMakerTest {
    @Test
    void aBudgetThatSolvesABoardGivesItsAnswerEvenWithNoTimeForTheMoves() {
        Position board = Examples.full(5, 5, 0, 0, 4, 4);
        Result<Outcome> solved = PlatformSolver.textbook().solve(board);
        PlatformSolver hurried = PlatformSolver.textbook().withNodeLimit(solved.nodes() + 1);
        Lesson<Result<Outcome>> lesson =
                new LessonMaker(Optional.of(2), Optional.empty(), false, hurried, hurried, 0).explain(board);
        assertThat(lesson.isComplete()).isFalse();
        assertThat(lesson.answer().orElseThrow()).isEqualTo(solved.orElseThrow());
        assertThat(lesson.picture(Language.EN)).isEmpty();
    }
}
