package foothold.app.explain;

import foothold.maze.Maze;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Boards and mazes for the explanations' tests. The random ones are the same on every run. */
public final class Examples {
    /** The statement's first example, which A wins in 5. */
    public static final Position FIRST = full(3, 3, 1, 0, 1, 2);

    private Examples() {}

    public static Position full(int rows, int columns, int aRow, int aColumn, int bRow, int bColumn) {
        int[][] board = new int[rows][columns];
        Arrays.stream(board).forEach(row -> Arrays.fill(row, 1));
        return Position.of(board, new int[] {aRow, aColumn}, new int[] {bRow, bColumn});
    }

    /** Returns boards of up to 4 by 4. */
    public static List<Position> boards(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> board(random)).limit(count).toList();
    }

    private static Position board(Random random) {
        int[][] board = new int[1 + random.nextInt(4)][1 + random.nextInt(4)];
        Arrays.stream(board).forEach(row -> Arrays.setAll(row, column -> random.nextInt(6) > 0 ? 1 : 0));
        int[] a = {random.nextInt(board.length), random.nextInt(board[0].length)};
        int[] b = {random.nextInt(board.length), random.nextInt(board[0].length)};
        board[a[0]][a[1]] = 1;
        board[b[0]][b[1]] = 1;
        return Position.of(board, a, b);
    }

    /** Returns mazes with sides of up to {@code side} and k up to {@code steps}, half of them with walls. */
    public static List<Maze> mazes(int count, int side, int steps) {
        Random random = new Random(2);
        return Stream.generate(() -> maze(random, side, steps)).limit(count).toList();
    }

    private static Maze maze(Random random, int side, int steps) {
        int rows = 1 + random.nextInt(side);
        int columns = 1 + random.nextInt(side);
        int start = random.nextInt(rows * columns);
        int exit = random.nextInt(rows * columns);
        double walls = random.nextBoolean() ? 0 : 0.25;
        List<String> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder marks = new StringBuilder();
            for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
                marks.append(cell != start && cell != exit && random.nextDouble() < walls ? '#' : '.');
            }
            grid.add(marks.toString());
        }
        int k = random.nextInt(steps + 1);
        return Maze.withWalls(
                grid, start / columns + 1, start % columns + 1, exit / columns + 1, exit % columns + 1, k);
    }
}
