package foothold;

import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Position;

/**
 * The judge's two functions, with its signatures and its answers. For a budget, the best line or a walk too long for
 * a string, use {@link PlatformSolver} and {@link MazeSolver}.
 */
public final class Foothold {
    private Foothold() {}

    /**
     * Returns the number of moves that both players make in the platform game, however long the proof takes.
     *
     * @param board 1 for a platform and 0 for a gap
     * @param aloc the row and column of A, who moves first, from 0
     * @param bloc the row and column of B, from 0
     * @throws InvalidCaseException if the arguments are not a position
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static int solution(int[][] board, int[] aloc, int[] bloc) {
        return PlatformSolver.fast()
                .solve(Position.of(board, aloc, bloc))
                .orElseThrow()
                .length();
    }

    /**
     * Returns the first walk in dictionary order that goes from row {@code x}, column {@code y} to row {@code r},
     * column {@code c} of an {@code n} by {@code m} grid in exactly {@code k} moves, or {@code "impossible"}. Rows and
     * columns count from 1.
     *
     * @throws InvalidCaseException if the arguments are not a maze, or the walk is too long to write out
     */
    public static String solution(int n, int m, int x, int y, int r, int c, int k) {
        return MazeSolver.solve(Maze.open(n, m, x, y, r, c, k)).text();
    }
}
