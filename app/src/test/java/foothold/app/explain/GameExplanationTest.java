package foothold.app.explain;

import static foothold.app.text.Language.EN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import foothold.grid.Direction;
import foothold.platforms.Bounds;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameExplanationTest {
    private static final PlatformSolver FAST = PlatformSolver.fast();

    private static Outcome truth(Position position, int played) {
        Outcome rest = PlatformSolver.textbook().solve(position).orElseThrow();
        return new Outcome(rest.winner(), rest.length() + played);
    }

    @Test
    void everyVerdictAndTheBestLineAgreeWithTextbookMinimaxForEitherMover() {
        for (Position board : Examples.boards(200)) {
            requireTrue(board);
            board.legalMoves().forEach(move -> requireTrue(board.play(move)));
        }
    }

    private static void requireTrue(Position position) {
        GameExplanation game = GameExplanation.of(position, FAST).orElseThrow();
        assertThat(game.outcome()).isEqualTo(truth(position, 0));
        assertThat(game.moves()).extracting(Verdict::move).isEqualTo(position.legalMoves());
        game.moves().forEach(move -> assertThat(move.outcome()).isEqualTo(truth(position.play(move.move()), 1)));
        assertThat(game.best())
                .isEqualTo(game.moves().stream()
                        .filter(move -> move.outcome().equals(game.outcome()))
                        .findFirst());
        assertThat(game.line()).hasSize(game.outcome().length());
        game.line().forEach(ply -> assertThat(truth(ply.after(), ply.number())).isEqualTo(game.outcome()));
        assertThat(game.ending().loser()).isEqualTo(game.outcome().winner().opponent());
    }

    @Test
    void theRuleNamedIsTheOneThatPartsTheBestMoveFromItsNearestRival() {
        Set<Rule> seen = EnumSet.noneOf(Rule.class);
        for (Position board : Examples.boards(400)) {
            GameExplanation game = GameExplanation.of(board, FAST).orElseThrow();
            List<Verdict> worse = game.moves().stream()
                    .filter(move -> !move.outcome().equals(game.outcome()))
                    .toList();
            if (worse.isEmpty()) {
                assertThat(game.rule()).isEmpty();
                continue;
            }
            Rule expected = game.outcome().winner() == Player.B
                    ? Rule.LONGEST_LOSS
                    : worse.stream().anyMatch(Verdict::wins) ? Rule.SHORTEST_WIN : Rule.WIN_OVER_LOSS;
            assertThat(game.rule()).contains(expected);
            assertThat(game.reason().in(EN)).contains(expected.words().in(EN));
            seen.add(expected);
        }
        assertThat(seen).containsExactly(Rule.values());
    }

    @Test
    void aLoserEitherFallsOrHasNoMove() {
        assertThat(GameExplanation.of(Examples.full(1, 2, 0, 0, 0, 0), FAST)
                        .orElseThrow()
                        .ending()
                        .cause())
                .isEqualTo(Ending.Cause.FELL);
        assertThat(GameExplanation.of(Examples.full(1, 1, 0, 0, 0, 0), FAST)
                        .orElseThrow()
                        .ending()
                        .cause())
                .isEqualTo(Ending.Cause.NO_MOVE);
    }

    @Test
    void maxTakesTheHighestScoreAndMinTheLowest() {
        for (Position board : Examples.boards(40)) {
            MinimaxTree tree = MinimaxTree.of(board, 4, FAST).orElseThrow();
            assertThat(checkedSize(tree.root())).isEqualTo(tree.size());
        }
    }

    private static int checkedSize(TreeNode node) {
        assertThat(node.outcome()).isEqualTo(truth(node.position(), node.path().size()));
        assertThat(node.score() > 0).isEqualTo(node.outcome().winner() == Player.A);
        if (!node.children().isEmpty()) {
            IntSummaryStatistics scores =
                    node.children().stream().mapToInt(TreeNode::score).summaryStatistics();
            assertThat(node.score()).isEqualTo(node.level().equals("MAX") ? scores.getMax() : scores.getMin());
            assertThat(node.children())
                    .filteredOn(TreeNode::best)
                    .extracting(TreeNode::score)
                    .containsExactly(node.score());
        }
        return 1
                + node.children().stream()
                        .mapToInt(GameExplanationTest::checkedSize)
                        .sum();
    }

    @Test
    void aScoreKeepsItsSignInAGameOfOverAThousandMoves() {
        TreeNode root = TreeNode.expand(Examples.full(1, 1024, 0, 0, 0, 1023), List.of(), FAST)
                .orElseThrow();
        assertThat(root.outcome()).isEqualTo(new Outcome(Player.A, 1023));
        assertThat(root.signedScore()).isEqualTo("+8977");
    }

    @Test
    void aNodeExpandedAloneIsTheSameAsInTheWholeTree() {
        TreeNode inTree = MinimaxTree.of(Examples.FIRST, 2, FAST)
                .orElseThrow()
                .root()
                .children()
                .get(1);
        assertThat(TreeNode.expand(Examples.FIRST, List.of(Direction.RIGHT), FAST)
                        .orElseThrow())
                .isEqualTo(inTree);
    }

    @Test
    void aDeepTreeIsCutToWholeLevelsAndSaysSo() {
        MinimaxTree tree = MinimaxTree.of(Examples.full(4, 4, 1, 1, 2, 2), Integer.MAX_VALUE, FAST)
                .orElseThrow();
        assertThat(tree.capped()).isTrue();
        assertThat(tree.size()).isBetween(50, MinimaxTree.MAX_NODES);
        assertThat(tree.extent().in(EN)).contains("cap of 200");
        assertThat(MinimaxTree.of(Examples.FIRST, 99, FAST).orElseThrow().capped())
                .isFalse();
    }

    @Test
    void aReviewMarksExactlyTheMovesThatChangeTheOutcome() {
        Random random = new Random(3);
        Set<Rule> seen = EnumSet.noneOf(Rule.class);
        for (Position board : Examples.boards(150)) {
            for (Review.Move move : Review.of(board, randomGame(board, random), FAST)
                    .orElseThrow()
                    .moves()) {
                Ply ply = move.ply();
                Outcome before = truth(ply.before(), ply.number() - 1);
                assertThat(move.outcome()).isEqualTo(truth(ply.after(), ply.number()));
                assertThat(move.mistake().isEmpty()).isEqualTo(move.outcome().equals(before));
                move.mistake().ifPresent(mistake -> {
                    assertThat(truth(ply.before().play(mistake.better()), ply.number()))
                            .isEqualTo(before);
                    Rule slip = move.outcome().length() > before.length() ? Rule.SHORTEST_WIN : Rule.LONGEST_LOSS;
                    assertThat(mistake.rule())
                            .isEqualTo(before.winner() == move.outcome().winner() ? slip : Rule.WIN_OVER_LOSS);
                    seen.add(mistake.rule());
                });
            }
        }
        assertThat(seen).containsExactly(Rule.values());
    }

    private static List<Direction> randomGame(Position start, Random random) {
        List<Direction> moves = new ArrayList<>();
        Position position = start;
        while (!position.legalMoves().isEmpty()) {
            Direction move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            moves.add(move);
            position = position.play(move);
        }
        return moves;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            l       | Move 1, A's l (left), is illegal: from [1, 0] it leaves the board. A can play d, r, u.
            D, L, U | Move 3, A's u (up), is illegal: it goes from [2, 0] to [1, 0], which has no platform.
            rlud    | Move 4, B's d (down), is illegal: the game is already over.
            r x     | Move 2 is "x"
            """)
    void anIllegalMoveIsNamed(String letters, String complaint) {
        assertThatThrownBy(() -> Review.of(Examples.FIRST, Ply.parse(letters), FAST))
                .hasMessageStartingWith(complaint);
    }

    @Test
    void aStopAfterTheFirstAnswerKeepsThatAnswerAsItsBounds() {
        Result<Outcome> result = Inquiry.run(PlatformSolver.textbook().withNodeLimit(1000), inquiry -> {
            inquiry.solve(Examples.FIRST);
            return inquiry.solve(Examples.full(5, 5, 0, 0, 4, 4));
        });
        assertThat(result)
                .isInstanceOfSatisfying(
                        Result.Stopped.class,
                        stopped -> assertThat(stopped.bounds()).isEqualTo(new Bounds(Optional.of(Player.A), 5, 5)));
    }

    @Test
    void textbookMinimaxIsStoppedAtTheNodeBudget() {
        Comparison comparison = Comparison.of(
                Examples.full(7, 7, 0, 0, 6, 6), PlatformSolver.textbook(), FAST.withCancellation(() -> true));
        assertThat(comparison.trials().get(0).status()).isEqualTo(Comparison.Status.OUT_OF_NODES);
        assertThat(comparison.trials().get(0).nodes()).isEqualTo(comparison.nodeBudget());
        assertThat(comparison.trials().get(1).status()).isEqualTo(Comparison.Status.OUT_OF_TIME);
    }
}
