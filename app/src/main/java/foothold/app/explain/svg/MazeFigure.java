package foothold.app.explain.svg;

import foothold.app.explain.layout.Bands;
import foothold.app.explain.layout.MazeView;
import foothold.app.explain.layout.MazeView.Step;
import foothold.app.explain.maze.Leg;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.Part;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Pen;
import foothold.app.explain.svg.Canvas.Point;
import foothold.grid.Cell;
import foothold.grid.Direction;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A maze's grid in a picture, with each part of the walk in a lane of its own, since they may share cells. */
final class MazeFigure {
    private static final Font NUMBERS = new Font(13, false, Palette.MUTED);
    private static final int HEADER = 22;
    private static final int WIDEST_PITCH = 96;
    private static final int ARROWS_FROM = 20;
    private static final int SHADES = 4;
    private static final double LANE = 0.21;

    private final Canvas canvas;
    private final MazeView view;
    private final Point origin;
    private final double pitch;

    /** Makes a figure that takes at most {@code width} by {@code height} from {@code corner}. */
    MazeFigure(Canvas canvas, MazeView view, Point corner, double width, double height) {
        this.canvas = canvas;
        this.view = view;
        double margin = widest(view.rows()) + 12;
        this.origin = corner.plus(margin, HEADER);
        double fit = Math.min(
                (width - margin) / view.columns().size(), height / view.rows().size());
        this.pitch = Math.floor(Math.min(WIDEST_PITCH, fit)); // whole, so that rows of walls meet without seams
    }

    static String colour(Part.Kind part) {
        return switch (part) {
            case LEAD_IN -> Palette.BLUE;
            case PAIR -> Palette.ORANGE;
            case WAY_OUT -> Palette.GREEN;
        };
    }

    private static Pen pen(Part.Kind part, double width) {
        return new Pen(colour(part), width, part == Part.Kind.WAY_OUT ? width * 1.5 : 0);
    }

    /** Draws a sample of how {@code part} looks, {@code length} to the right of {@code from}. */
    static void swatch(Canvas canvas, Part.Kind part, Point from, double length) {
        if (part == Part.Kind.PAIR) {
            capsule(canvas, from.plus(8, 0), from.plus(length - 8, 0), 8);
        } else {
            canvas.stroke(Canvas.line(from, from.plus(length, 0)), pen(part, 4));
        }
    }

    private static void capsule(Canvas canvas, Point one, Point other, double radius) {
        Point corner = new Point(Math.min(one.x(), other.x()) - radius, Math.min(one.y(), other.y()) - radius);
        double width = Math.abs(one.x() - other.x()) + 2 * radius;
        double height = Math.abs(one.y() - other.y()) + 2 * radius;
        canvas.box(corner, width, height, radius, Palette.ORANGE_TINT);
        canvas.outline(corner, width, height, radius, pen(Part.Kind.PAIR, 2.5));
    }

    /** Draws the maze with its first walk, and returns the bottom right corner. */
    Point draw(MazeExplanation maze) {
        return draw(() -> {
            maze.legs().filter(Leg::isPair).findFirst().ifPresent(this::pair);
            walk(Part.Kind.LEAD_IN, -LANE);
            walk(Part.Kind.WAY_OUT, LANE);
        });
    }

    /** Draws the maze, with {@code layer} between its cells and its two ends, and returns the bottom right corner. */
    Point draw(Runnable layer) {
        grid();
        numbers(view.rows(), NUMBERS.leading(), "end", along -> origin.plus(-10, along));
        numbers(view.columns(), widest(view.columns()) + 10, "middle", along -> origin.plus(along, -HEADER / 2.0 - 2));
        layer.run();
        ends();
        return origin.plus(view.columns().size() * pitch, view.rows().size() * pitch);
    }

    /** Draws each step as an arrow that keeps to its right, for a walk that may pass anywhere both ways. */
    void arrows() {
        StringBuilder path = new StringBuilder();
        double margin = pitch >= ARROWS_FROM ? pitch * 0.25 : 0;
        for (Step step : view.steps()) {
            Direction move = step.move();
            Point from = centre(step.from()).plus(-move.rowStep() * pitch * 0.12, move.columnStep() * pitch * 0.12);
            path.append(Canvas.line(from.towards(move, margin), from.towards(move, pitch - margin * 1.4)));
            arrowhead(from.towards(move, pitch - margin * 1.4), move, step.part());
        }
        canvas.stroke(path, pen(Part.Kind.LEAD_IN, lineWidth()));
    }

    /** Returns a cell's side. */
    double pitch() {
        return pitch;
    }

    Point centreOf(Cell cell) {
        return centre(view.placeOf(cell));
    }

    private Point corner(int row, int column) {
        return new Point(Math.round(origin.x()) + column * pitch, Math.round(origin.y()) + row * pitch);
    }

    private Point centre(Cell place) {
        return corner(place.row(), place.column()).plus(pitch / 2, pitch / 2);
    }

    private void grid() {
        int rows = view.rows().size();
        int columns = view.columns().size();
        canvas.box(corner(0, 0), columns * pitch, rows * pitch, 0, Palette.WASH);
        StringBuilder lines = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            lines.append(Canvas.line(corner(row, 0), corner(row, columns)));
            for (int column = 0; column < columns; column++) {
                lines.append(row == 0 ? Canvas.line(corner(0, column), corner(rows, column)) : "");
                if (view.isFold(new Cell(row, column))) {
                    canvas.box(corner(row, column), pitch, pitch, 0, Palette.PAPER);
                    canvas.text(centre(new Cell(row, column)), "middle", new Font(18, false, Palette.RULE), "~");
                }
            }
        }
        canvas.stroke(pitch >= 9 ? lines : "", new Pen(Palette.TILE, 1, 0));
        walls();
        canvas.outline(corner(0, 0), columns * pitch, rows * pitch, 0, new Pen(Palette.RULE, 1.5, 0));
    }

    /** Draws one path for each shade, with a rectangle for each stretch of a row that has that shade. */
    private void walls() {
        List<StringBuilder> paths =
                Stream.generate(StringBuilder::new).limit(SHADES + 1).toList();
        int columns = view.columns().size();
        for (int row = 0; row < view.rows().size(); row++) {
            for (int first = 0, end; first < columns; first = end) {
                int shade = shade(row, first);
                end = first + 1;
                while (end < columns && shade(row, end) == shade) {
                    end++;
                }
                String across = Canvas.number((end - first) * pitch);
                paths.get(shade)
                        .append("M" + corner(row, first) + "h" + across + "v" + Canvas.number(pitch) + "h-" + across
                                + "z");
            }
        }
        double darkest = pitch >= ARROWS_FROM ? 1 : 0.5; // a thin walk must stand out from the walls around it
        for (int shade = 1; shade <= SHADES; shade++) {
            if (!paths.get(shade).isEmpty()) {
                canvas.add(
                        "path", "d", paths.get(shade), "fill", Palette.WALL, "fill-opacity", darkest * shade / SHADES);
            }
        }
    }

    private int shade(int row, int column) {
        return (int) Math.round(SHADES * view.wallShare(new Cell(row, column)));
    }

    private static double widest(Bands bands) {
        return Integer.toString(bands.last()).length() * NUMBERS.size() * 0.58;
    }

    /** Numbers as many bands as leave {@code room} for each number. */
    private void numbers(Bands bands, double room, String anchor, DoubleFunction<Point> at) {
        int every = view.folded() ? 1 : (int) Math.ceil(room / pitch);
        Font font =
                view.folded() && room > pitch ? new Font(NUMBERS.size() * pitch / room, false, Palette.MUTED) : NUMBERS;
        every = every <= 2 ? every : (every + 4) / 5 * 5;
        for (int band = 0; band < bands.size(); band++) {
            boolean round = bands.isExact() ? bands.first(band) % every == 0 : band % every == 0;
            if (round && !(view.folded() && bands.span(band) > 1)) {
                canvas.text(at.apply((band + 0.5) * pitch), anchor, font, Integer.toString(bands.first(band)));
            }
        }
    }

    /** Draws the steps of {@code part}, moved aside by {@code lane} of a cell unless they are the whole walk. */
    private void walk(Part.Kind part, double lane) {
        List<Step> steps =
                view.steps().stream().filter(step -> step.part() == part).toList();
        double aside = steps.size() == view.steps().size() ? 0 : lane * pitch;
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Point from = centre(step.from()).plus(aside, -aside);
            if (i == 0) {
                path.append(Canvas.line(centre(step.from()), from));
            } else if (!steps.get(i - 1).to().equals(step.from())) {
                path.append("M" + from);
            }
            path.append("L" + from.towards(step.move(), pitch));
            path.append(i == steps.size() - 1 ? "L" + centre(step.to()) : "");
            arrowhead(from.towards(step.move(), pitch / 2), step.move(), part);
        }
        canvas.stroke(path, pen(part, lineWidth()));
    }

    /** Encloses the repeated pair's two cells, and joins them with an arrow both ways. */
    private void pair(Leg pair) {
        Point here = centreOf(pair.from());
        Point there = centreOf(pair.far());
        capsule(canvas, here, there, Math.max(10, pitch * 0.42));
        canvas.stroke(Canvas.line(here, there), pen(pair.part(), lineWidth()));
        pairHead(pair.far(), pair.move());
        pairHead(pair.from(), pair.move().opposite());
    }

    /** Points at {@code cell}, from outside its badge if it has one. */
    private void pairHead(Cell cell, Direction move) {
        boolean badged =
                cell.equals(view.maze().start()) || cell.equals(view.maze().exit());
        arrowhead(centreOf(cell).towards(move, badged ? -0.42 * pitch : 0), move, Part.Kind.PAIR);
    }

    private void arrowhead(Point centre, Direction move, Part.Kind part) {
        if (pitch >= ARROWS_FROM) {
            canvas.arrowhead(centre, move, Math.min(14, pitch * 0.28), colour(part));
        }
    }

    private double lineWidth() {
        return Math.max(2.4, Math.min(4, pitch / 14));
    }

    private void ends() {
        Point start = centreOf(view.maze().start());
        Point exit = centreOf(view.maze().exit());
        double radius = Math.max(9, pitch * 0.27);
        if (start.equals(exit)) {
            canvas.box(start.plus(-radius * 1.3, -radius), radius * 2.6, radius * 2, radius, Palette.INK);
            canvas.text(start, "middle", new Font(radius, true, Palette.PAPER), "S/E");
            return;
        }
        Font letter = new Font(radius * 1.2, true, Palette.PAPER);
        canvas.disc(start, radius, Palette.INK);
        canvas.text(start, "middle", letter, "S");
        canvas.box(exit.plus(-radius, -radius), 2 * radius, 2 * radius, radius / 4, Palette.INK);
        canvas.text(exit, "middle", letter, "E");
    }
}
