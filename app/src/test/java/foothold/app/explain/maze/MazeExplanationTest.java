package foothold.app.explain.maze;

import static foothold.app.text.Language.EN;
import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.explain.Examples;
import foothold.app.explain.game.Ply;
import foothold.app.explain.maze.MazeSearch.Event;
import foothold.app.explain.maze.MazeSearch.Fate;
import foothold.app.explain.maze.MazeSearch.Method;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.maze.TextbookMazeSolver;
import foothold.maze.Walk;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MazeExplanationTest {
    private static final int BILLION = 1_000_000_000;
    private static final Maze HUGE = Maze.open(BILLION, BILLION, 1, BILLION, 1, 2, 1_000_000_000_000_000_000L);

    private static final List<MazeExplanation> WALKS = Examples.mazes(2000, 7, 30).stream()
            .map(MazeExplanation::of)
            .filter(explanation -> explanation.answer() instanceof Walk)
            .toList();

    /** Returns the cell before each move, and then the last. */
    private static List<Cell> cells(MazeExplanation walk) {
        List<Cell> cells = new ArrayList<>(List.of(walk.maze().start()));
        for (Direction move : Ply.parse(walk.answer().text())) {
            cells.add(cells.get(cells.size() - 1).step(move));
        }
        return cells;
    }

    @Test
    void thePartsSpellTheWalkAndTheWayOutBeginsWhereTheSpareMovesEnd() {
        assertThat(WALKS).hasSizeGreaterThan(500);
        for (MazeExplanation walk : WALKS) {
            List<Cell> cells = cells(walk);
            assertThat(walk.parts().stream().map(Part::letters).collect(Collectors.joining()))
                    .isEqualTo(walk.answer().text());
            for (Part part : walk.parts()) {
                assertThat(part.letters()).hasSize((int) part.length());
                assertThat(part.from()).isEqualTo(cells.get((int) part.movesBefore()));
                assertThat(part.to()).isEqualTo(cells.get((int) (part.movesBefore() + part.length())));
            }
            assertThat(walk.parts().get(1).letters()).matches("(rl)*|(ud)*");
            int firstWithNoneToSpare = IntStream.range(0, cells.size())
                    .filter(made -> walk.distances().from(cells.get(made)).orElseThrow()
                            == walk.maze().steps() - made)
                    .findFirst()
                    .orElseThrow();
            long spent = walk.parts().get(2).movesBefore();
            // The last pair's first move may be the one that spends the last spare move.
            assertThat(spent - firstWithNoneToSpare)
                    .isBetween(0L, walk.parts().get(1).length() > 0 ? 1L : 0L);
        }
    }

    @Test
    void everyRefusedLetterReallyHasNoWalkAndTheRightReason() {
        Set<Turn.Cause> seen = EnumSet.noneOf(Turn.Cause.class);
        for (MazeExplanation walk : WALKS) {
            List<Turn> turns = walk.turns().toList();
            assertThat(turns).hasSize((int) walk.turnCount());
            for (Turn turn : turns) {
                int made = (int) turn.number() - 1;
                assertThat(turn.cell()).isEqualTo(cells(walk).get(made));
                assertThat(turn.move().letter()).isEqualTo(walk.answer().text().charAt(made));
                assertThat(turn.refused()).hasSize("dlru".indexOf(turn.move().letter()));
                for (Turn.Refusal refusal : turn.refused()) {
                    Cell next = turn.cell().step(refusal.move());
                    assertThat(
                                    switch (refusal.cause()) {
                                        case OFF_GRID -> !walk.maze().contains(next);
                                        case WALL ->
                                            walk.maze().contains(next)
                                                    && !walk.maze().isFree(next);
                                        case TOO_FAR -> refusal.distance() > refusal.movesLeft();
                                    })
                            .as("%s in %s", refusal, walk.maze())
                            .isTrue();
                    seen.add(refusal.cause());
                }
            }
        }
        assertThat(seen).containsExactly(Turn.Cause.values());
    }

    @Test
    void theLargestMazeIsExplainedInAFewRuns() {
        MazeExplanation walk = MazeExplanation.of(HUGE);
        assertThat(walk.parts())
                .extracting(Part::letters)
                .containsExactly("d999999999 l999999999", "(rl)499999998500000001", "r u999999999");
        assertThat(walk.turns()).hasSize(6);
    }

    @Test
    void impossibleComesWithItsNumbers() {
        assertThat(reason(Maze.open(3, 3, 1, 2, 3, 3, 4))).contains("3 moves away", "4 - 3 = 1", "odd");
        assertThat(reason(Maze.open(9, 9, 1, 1, 9, 9, 5))).contains("16 moves away", "only 5", "11 too few");
        assertThat(reason(Maze.open(1, 1, 1, 1, 1, 1, 2))).contains("no free neighbour");
        assertThat(reason(Maze.withWalls(List.of("..#."), 1, 1, 1, 4, 3))).contains("Walls part the start (1, 1)");
    }

    private static String reason(Maze maze) {
        return MazeExplanation.of(maze).reason().in(EN);
    }

    @Test
    void allFourSearchesFindTheTextbookAnswerAndEachCutSavesNodes() {
        for (Maze maze : Examples.mazes(500, 4, 7)) {
            TextbookMazeSolver.Search textbook = TextbookMazeSolver.solve(maze);
            long nodes = Long.MAX_VALUE;
            for (Method method : Method.values()) {
                MazeSearch search = MazeSearch.run(maze, method, MazeSearch.MAX_NODES, 0);
                assertThat(search.answer()).contains(textbook.answer().text());
                assertThat(search.nodes()).isLessThanOrEqualTo(nodes);
                nodes = search.nodes();
            }
            assertThat(nodes).isEqualTo(textbook.nodes());
        }
    }

    @Test
    void aSearchStopsAtItsBudgetWithABoundedTrace() {
        for (Method method : Method.values()) {
            MazeSearch search = MazeSearch.run(HUGE, method, 5000, 10);
            assertThat(search.answer()).isEmpty();
            assertThat(search.nodes()).isEqualTo(5000);
            assertThat(search.trace()).hasSize(10);
        }
    }

    @Test
    void theTraceSaysWhatBecameOfEachNode() {
        assertThat(MazeSearch.run(Maze.open(2, 2, 1, 1, 1, 2, 1), Method.DISTANCE_CUT, 99, 99)
                        .trace())
                .containsExactly(
                        new Event(new Cell(1, 1), 0, Fate.VISITED),
                        new Event(new Cell(2, 1), 1, Fate.TOO_FAR),
                        new Event(new Cell(1, 2), 1, Fate.FOUND));
        assertThat(MazeSearch.run(Maze.open(2, 2, 1, 1, 1, 2, 2), Method.BOTH_CUTS, 99, 99)
                        .trace())
                .containsExactly(new Event(new Cell(1, 1), 0, Fate.ODD_SPARE_MOVES));
    }
}
