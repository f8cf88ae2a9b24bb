package foothold.app.explain.terminal;

import static foothold.app.text.Language.EN;
import static foothold.app.text.Language.KO;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.explain.Examples;
import foothold.app.explain.compare.Comparison;
import foothold.app.explain.game.Analyst;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Ply;
import foothold.app.explain.game.Review;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.text.Columns;
import foothold.app.text.Language;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.platforms.Bounds;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Player;
import foothold.platforms.Position;
import foothold.platforms.Result;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingTest {
    private static final PlatformSolver FAST = PlatformSolver.fast();
    private static final MinimaxTree TREE =
            new Analyst(FAST).tree(Examples.FIRST, 9).orElseThrow();
    private static final List<Consumer<Screen>> EVERYTHING = everything();

    private static List<Consumer<Screen>> everything() {
        List<Consumer<Screen>> pages = new ArrayList<>();
        for (Position board :
                List.of(Examples.FIRST, Examples.full(1, 1024, 0, 9, 0, 99), Examples.full(200, 1, 0, 0, 99, 0))) {
            GameExplanation game = new Analyst(FAST).explain(board).orElseThrow();
            pages.add(screen -> GameText.print(game, screen));
        }
        List<Maze> mazes = new ArrayList<>(Examples.mazes(30, 130, 900));
        mazes.addAll(Examples.mazes(30, 9, 40));
        mazes.add(Maze.open(
                1_000_000_000,
                1_000_000_000,
                500_000_000,
                700_000_000,
                900_000_000,
                300_000_000,
                1_000_000_000_000_000_000L));
        mazes.stream().map(MazeExplanation::of).forEach(maze -> pages.add(screen -> MazeText.print(maze, screen)));
        Review review =
                new Analyst(FAST).review(Examples.FIRST, Ply.parse("ddr")).orElseThrow();
        Comparison comparison = Comparison.of(Maze.open(3, 4, 2, 3, 3, 1, 5));
        pages.add(screen -> GameText.print(review, screen));
        pages.add(screen -> TreeText.print(TREE, screen));
        pages.add(screen -> ComparisonText.print(comparison, screen));
        return pages;
    }

    private static String shown(
            Consumer<Screen> page, Language language, int columns, Charset charset, boolean coloured) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output out = Output.terminal(bytes, charset, coloured);
        page.accept(new Screen(new Terminal(InputStream.nullInputStream(), out, out, language, columns), false));
        out.flush();
        return bytes.toString(charset);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 33, 80, 200})
    void noLineIsAsWideAsTheTerminal(int columns) {
        for (Consumer<Screen> page : EVERYTHING) {
            for (Language language : Language.values()) {
                String text = shown(page, language, columns, UTF_8, false);
                assertThat(text.lines().mapToInt(Columns::width).max().orElseThrow())
                        .as(text)
                        .isLessThan(columns);
            }
        }
    }

    @Test
    void colourAddsNothingToTheText() {
        for (Consumer<Screen> page : EVERYTHING) {
            assertThat(shown(page, EN, 80, UTF_8, true).replaceAll("\u001b\\[[\\d;]+m", ""))
                    .isEqualTo(shown(page, EN, 80, UTF_8, false));
        }
    }

    @Test
    void aKoreanCodePageGetsHangulAndAsciiLines() {
        for (Consumer<Screen> page : EVERYTHING) {
            assertThat(shown(page, KO, 80, Charset.forName("x-windows-949"), false))
                    .containsPattern("[가-힣]")
                    .matches("[ -~\n가-힣]+");
        }
    }

    @Test
    void anAsciiConsoleGetsEnglishAndAsciiLines() {
        Consumer<Screen> page = screen -> TreeText.print(TREE, screen);
        assertThat(shown(page, KO, 80, US_ASCII, false))
                .contains("Minimax tree", "|  +- B d")
                .doesNotContain("?");
        assertThat(shown(page, EN, 80, UTF_8, false)).contains("│  ├─ B d");
    }

    @Test
    void columnsLineUpAfterHangul() {
        GameExplanation game = new Analyst(FAST).explain(Examples.FIRST).orElseThrow();
        assertThat(shown(screen -> GameText.print(game, screen), KO, 80, UTF_8, false))
                .contains("    d(아래)    6수", "  * r(오른쪽)  5수", "    u(위)      6수", "  시작     1. A r");
    }

    @Test
    void withNoTimeForTheMovesAProvedAnswerIsStillShownAndAnUnprovedOneIsNot() {
        Result<Outcome> proved = FAST.solve(Examples.FIRST);
        List<MoveOutcome> moves = List.of(new MoveOutcome(Direction.DOWN, new Outcome(Player.B, 6)));
        assertThat(shown(screen -> GameText.print(Player.A, proved, moves, screen), EN, 120, UTF_8, false))
                .startsWith("A wins in 5 moves\n")
                .contains("5 is odd", "proved so far", "d (down)  B wins in 6");
        Result<Outcome> stopped = new Result.Stopped<>(new Bounds(Optional.of(Player.A), 1, 7), 0);
        assertThat(shown(screen -> GameText.print(Player.A, stopped, List.of(), screen), EN, 80, UTF_8, false))
                .isEqualTo("unknown\n");
    }

    @Test
    void aLongBoardIsFoldedAwayFromThePlayers() {
        assertThat(BoardText.draw(Examples.full(1, 1024, 0, 500, 0, 1023), 78))
                .containsExactly(". ~ . . . A . . . ~ . . . B");
    }

    @Test
    void aWrongWalkIsDrawnUpToItsFirstIllegalMove() {
        Maze maze = Maze.withWalls(List.of("..#", "..."), 1, 1, 2, 3, 5);
        MazeDrawing drawing = MazeDrawing.of(maze, "drurd", 80);
        assertThat(drawing.lines()).containsExactly("   1   2   3", "1  S   *   #", "   v   ^", "2  o-->o   E");
        assertThat(drawing.legend().in(EN)).contains("* where the walk stops");
        assertThat(MazeDrawing.of(maze, "impossible", 80).lines())
                .containsExactly("   1   2   3", "1  S   .   #", "", "2  .   .   E");
    }

    @Test
    void aLargeWalledMazeIsShrunkAndSaysSo() {
        List<String> grid = new ArrayList<>(Collections.nCopies(400, ".".repeat(400)));
        grid.set(5, "." + "#".repeat(399));
        MazeDrawing drawing = MazeDrawing.of(MazeExplanation.of(Maze.withWalls(grid, 1, 1, 400, 400, 798)), 80, false);
        assertThat(drawing.lines()).hasSize(20);
        assertThat(drawing.legend().in(EN)).contains("in blocks of 20 x 6 cells");
    }
}
