package foothold.app.explain.layout;

import foothold.app.explain.maze.Leg;
import foothold.app.explain.maze.Part;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.maze.Maze;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A maze and a walk fitted to a picture. A large open grid is folded between the walk's corners. Any other large grid
 * is cropped to the walk, and shrunk if that is not enough. A place is a {@link Cell} whose row and column are bands.
 *
 * @param folded whether wide bands are stretches that are left out, and not blocks that are shrunk
 * @param steps each move from one place to the next, once however often it is made
 */
public record MazeView(Maze maze, Bands rows, Bands columns, boolean folded, Set<Step> steps) {
    static final Bundle MESSAGES = new Bundle("foothold.app.explain.layout.messages");

    private static final int SAMPLES = 7;

    /** A move out of the place {@code from}. */
    public record Step(Part.Kind part, Cell from, Direction move) {
        public Cell to() {
            return from.step(move);
        }
    }

    /** The size of a picture, in bands. */
    public record Size(int rows, int columns) {}

    /**
     * Fits {@code maze} and the walk that {@code legs} gives each time it is asked.
     *
     * @param unfolded the largest open grid that is shown without folding
     * @param largest the most that any picture may take
     */
    public static MazeView of(Maze maze, Supplier<Stream<Leg>> legs, Size unfolded, Size largest) {
        Marks rowMarks = new Marks(maze.rows(), largest.rows());
        Marks columnMarks = new Marks(maze.columns(), largest.columns());
        Stream.concat(Stream.of(maze.start(), maze.exit()), legs.get().map(Leg::far))
                .forEach(cell -> {
                    rowMarks.add(cell.row());
                    columnMarks.add(cell.column());
                });
        Bands rows = rowMarks.fold(unfolded.rows());
        Bands columns = columnMarks.fold(unfolded.columns());
        boolean folded = !maze.hasWalls() && rows.size() <= largest.rows() && columns.size() <= largest.columns();
        MazeView view = folded
                ? new MazeView(maze, rows, columns, true, new LinkedHashSet<>())
                : new MazeView(maze, rowMarks.crop(), columnMarks.crop(), false, new LinkedHashSet<>());
        legs.get().forEach(view::trace);
        return view;
    }

    private void trace(Leg leg) {
        Cell far = placeOf(leg.far());
        for (Cell place = placeOf(leg.from()); !place.equals(far); place = place.step(leg.move())) {
            steps.add(new Step(leg.part(), place, leg.move()));
            if (leg.isPair()) {
                steps.add(new Step(leg.part(), far, leg.move().opposite()));
            }
        }
    }

    public Cell placeOf(Cell cell) {
        return new Cell(rows.bandOf(cell.row()), columns.bandOf(cell.column()));
    }

    /** Returns whether {@code place} stands for cells that are left out. */
    public boolean isFold(Cell place) {
        return folded && (rows.span(place.row()) > 1 || columns.span(place.column()) > 1);
    }

    /** Returns the share of walls at {@code place}: 0 or 1 for a single cell, and an estimate for a large block. */
    public double wallShare(Cell place) {
        if (!maze.hasWalls()) {
            return 0;
        }
        int height = Math.min(SAMPLES, rows.span(place.row()));
        int width = Math.min(SAMPLES, columns.span(place.column()));
        Cell corner = new Cell(rows.first(place.row()), columns.first(place.column()));
        int walls = 0;
        for (int i = 0; i < height * width; i++) {
            int row = corner.row() + i / width * rows.span(place.row()) / height;
            int column = corner.column() + i % width * columns.span(place.column()) / width;
            walls += maze.isFree(new Cell(row, column)) ? 0 : 1;
        }
        return (double) walls / (height * width);
    }

    /** Returns whether each place is a single cell. */
    public boolean isExact() {
        return rows.isExact() && columns.isExact();
    }

    /** Returns how the picture differs from the grid, if it does. */
    public Optional<Message> note() {
        if (folded) {
            return isExact() ? Optional.empty() : Optional.of(MESSAGES.message("view.folded"));
        }
        Message part = MESSAGES.message("view.cropped", rows.first(0), rows.last(), columns.first(0), columns.last());
        if (!isExact()) {
            return Optional.of(MESSAGES.message("view.shrunk", part, rows.span(0), columns.span(0)));
        }
        boolean whole = rows.size() == maze.rows() && columns.size() == maze.columns();
        return whole ? Optional.empty() : Optional.of(part);
    }

    /** The coordinates along one side at which something happens. */
    private static final class Marks {
        private final int side;
        private final int limit;
        private final TreeSet<Integer> kept = new TreeSet<>();

        Marks(int side, int limit) {
            this.side = side;
            this.limit = limit;
        }

        /** Past the limit there will be no folding, so only the extremes still matter. */
        void add(int coordinate) {
            if (kept.size() <= limit || coordinate < kept.first() || coordinate > kept.last()) {
                kept.add(coordinate);
            }
        }

        Bands fold(int unfolded) {
            return side <= unfolded ? Bands.scaled(1, side, side) : Bands.folded(1, side, kept);
        }

        Bands crop() {
            int shown = Math.min(side, Math.max(limit, kept.last() - kept.first() + 1));
            int centred = kept.first() - (shown - (kept.last() - kept.first() + 1)) / 2;
            int first = Math.max(1, Math.min(centred, side - shown + 1));
            return Bands.scaled(first, first + shown - 1, limit);
        }
    }
}
