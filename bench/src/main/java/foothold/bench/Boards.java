package foothold.bench;

import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.platforms.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The positions that benchmarks solve. */
final class Boards {
    private Boards() {}

    static Path file(String set) {
        return Path.of("testdata", "cases", "platforms-" + set + ".jsonl");
    }

    static List<Position> read(String set) {
        List<Position> positions = new ArrayList<>();
        CaseReader.read(
                file(set),
                entry -> ((Entry.Valid) entry).value().match(positions::add, maze -> {
                    throw new IllegalStateException(file(set) + " holds a maze");
                }));
        return positions;
    }

    /** Returns a board with no gaps, and the players in opposite corners. */
    static Position corners(int rows, int columns) {
        return full(rows, columns, new int[] {0, 0}, new int[] {rows - 1, columns - 1});
    }

    static Position full(int rows, int columns, int[] aloc, int[] bloc) {
        int[][] board = new int[rows][columns];
        Arrays.stream(board).forEach(row -> Arrays.fill(row, 1));
        return Position.of(board, aloc, bloc);
    }
}
