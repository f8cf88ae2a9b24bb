package foothold.app.explain.svg;

import static foothold.app.explain.svg.Canvas.BODY;
import static foothold.app.explain.svg.Canvas.MARGIN;
import static foothold.app.explain.svg.Canvas.MESSAGES;
import static foothold.app.explain.svg.Canvas.NOTE;

import foothold.app.explain.Words;
import foothold.app.explain.layout.MazeView;
import foothold.app.explain.layout.MazeView.Size;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.MazeSearch;
import foothold.app.explain.maze.MazeSearch.Event;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Pen;
import foothold.app.explain.svg.Canvas.Point;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.maze.Maze;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Searches of one maze side by side, each after the same number of nodes, with each cell's visits. */
final class SearchesPicture {
    private static final int WIDTH = 1120;
    private static final int GAP = 32;
    private static final int HEIGHT = 400;
    private static final int LONGEST_SIDE = 100;
    private static final int FIGURES_FROM = 24;
    private static final Font NAME = new Font(18, true, Palette.INK);

    private SearchesPicture() {}

    static String draw(MazeExplanation maze, List<MazeSearch> searches, int nodes, Canvas canvas) {
        double top = canvas.heading(MESSAGES.message("searches", nodes), maze.task(), WIDTH);
        double width = (WIDTH + GAP) / (double) searches.size() - GAP;
        double bottom = top;
        for (int i = 0; i < searches.size(); i++) {
            Point corner = new Point(MARGIN + i * (width + GAP), top);
            bottom = Math.max(bottom, column(maze.maze(), searches.get(i), nodes, canvas, corner, width));
        }
        Message key = MESSAGES.message("searches.key");
        return canvas.finish(WIDTH, canvas.paragraph(new Point(MARGIN, bottom + 14), WIDTH, NOTE, key));
    }

    private static double column(Maze maze, MazeSearch search, int nodes, Canvas canvas, Point corner, double width) {
        List<Event> events =
                search.trace().subList(0, Math.min(nodes, search.trace().size()));
        String outcome = search.answer().isEmpty() ? "stopped" : search.found() ? "found" : "none";
        canvas.text(
                corner.plus(0, 12), "start", NAME, canvas.say(search.method().label()));
        canvas.text(
                corner.plus(0, 38), "start", BODY, canvas.say(MESSAGES.message("searches." + outcome, search.nodes())));
        double y = corner.y() + 60;
        if (Math.max(maze.rows(), maze.columns()) <= LONGEST_SIDE) {
            Size whole = new Size(LONGEST_SIDE, LONGEST_SIDE);
            MazeView view = MazeView.of(maze, Stream::empty, whole, whole);
            MazeFigure figure = new MazeFigure(canvas, view, new Point(corner.x(), y), width, HEIGHT);
            y = figure.draw(() -> shade(events, figure, canvas)).y() + 12;
            count(events, figure, canvas);
        }
        if (events.isEmpty()) {
            return y;
        }
        Event last = events.get(events.size() - 1);
        Message latest = MESSAGES.message(
                "searches.latest", events.size(), Words.mazeCell(last.cell()), last.depth(), search.words(last.fate()));
        return canvas.paragraph(new Point(corner.x(), y), width, BODY, latest);
    }

    private static Map<Cell, Integer> visits(List<Event> events) {
        Map<Cell, Integer> visits = new LinkedHashMap<>();
        events.forEach(event -> visits.merge(event.cell(), 1, Integer::sum));
        return visits;
    }

    private static void shade(List<Event> events, MazeFigure figure, Canvas canvas) {
        double side = figure.pitch();
        visits(events).forEach((cell, count) -> {
            Point corner = figure.centreOf(cell).plus(-side / 2, -side / 2);
            double opacity = Math.min(0.5, 0.1 + 0.1 * Math.log(count) / Math.log(3));
            String square = "M" + corner + "h" + Canvas.number(side) + "v" + Canvas.number(side) + "h"
                    + Canvas.number(-side) + "z";
            canvas.add("path", "d", square, "fill", Palette.BLUE, "fill-opacity", opacity);
        });
        if (!events.isEmpty()) {
            Point corner = figure.centreOf(events.get(events.size() - 1).cell()).plus(-side / 2, -side / 2);
            canvas.outline(corner, side, side, 0, new Pen(Palette.RED, 2.5, 0));
        }
    }

    /** Each figure is in its cell's corner, clear of the start's or the exit's badge. */
    private static void count(List<Event> events, MazeFigure figure, Canvas canvas) {
        double side = figure.pitch();
        if (side < FIGURES_FROM) {
            return;
        }
        Font font = new Font(Math.max(11, Math.min(18, side * 0.26)), true, Palette.INK);
        visits(events).forEach((cell, count) -> {
            Point at = figure.centreOf(cell).plus(side / 2 - 2, side / 2 - font.size() * 0.55);
            canvas.text(at, "end", font, count.toString());
        });
    }
}
