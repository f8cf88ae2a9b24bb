package foothold.app.check.suite;

import foothold.app.cases.Case;
import foothold.grid.Cell;
import foothold.maze.Maze;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.Arrays;
import java.util.Comparator;

/**
 * What makes one case smaller than another: fewer cells, then fewer platforms or moves, then places nearer the top
 * left corner.
 */
public record Size(int cells, long content, int places) implements Comparable<Size> {
    private static final Comparator<Size> ORDER = Comparator.comparingInt(Size::cells)
            .thenComparingLong(Size::content)
            .thenComparingInt(Size::places);

    public static Size of(Case value) {
        if (value instanceof Case.OfPlatforms game) {
            Position position = game.position();
            return new Size(
                    position.rows() * position.columns(),
                    Arrays.stream(position.board()).flatMapToInt(Arrays::stream).sum(),
                    place(position.cellOf(Player.A)) + place(position.cellOf(Player.B)));
        }
        Maze maze = ((Case.OfMaze) value).maze();
        return new Size(maze.rows() * maze.columns(), maze.steps(), place(maze.start()) + place(maze.exit()));
    }

    private static int place(Cell cell) {
        return cell.row() + cell.column();
    }

    @Override
    public int compareTo(Size other) {
        return ORDER.compare(this, other);
    }
}
