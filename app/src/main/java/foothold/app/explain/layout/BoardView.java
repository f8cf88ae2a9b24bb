package foothold.app.explain.layout;

import foothold.grid.Cell;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.List;
import java.util.stream.IntStream;

/** A board fitted to a picture. A side that is too long is folded everywhere but around the players. */
public record BoardView(Position position, Bands rows, Bands columns) {
    private static final int WIDEST_MARGIN = 3;

    public static BoardView of(Position position, int maxRows, int maxColumns) {
        Cell a = position.cellOf(Player.A);
        Cell b = position.cellOf(Player.B);
        return new BoardView(
                position,
                fit(position.rows(), maxRows, a.row(), b.row()),
                fit(position.columns(), maxColumns, a.column(), b.column()));
    }

    private static Bands fit(int size, int limit, int a, int b) {
        if (size <= limit) {
            return Bands.scaled(0, size - 1, size);
        }
        // Two ends, three folds and both players take seven bands, and each step of margin takes four more.
        int margin = Math.max(1, Math.min(WIDEST_MARGIN, (limit - 7) / 4));
        List<Integer> near = IntStream.rangeClosed(-margin, margin)
                .flatMap(offset -> IntStream.of(a + offset, b + offset))
                .boxed()
                .toList();
        return Bands.folded(0, size - 1, near);
    }

    /** Returns whether any cells are left out. */
    public boolean isFolded() {
        return !rows.isExact() || !columns.isExact();
    }

    /** Returns whether the place at these bands stands for cells that are left out. */
    public boolean isFold(int row, int column) {
        return rows.span(row) > 1 || columns.span(column) > 1;
    }

    /** Returns the first cell at these bands. */
    public Cell cell(int row, int column) {
        return new Cell(rows.first(row), columns.first(column));
    }
}
