package foothold.app.explain.svg;

import static foothold.app.explain.svg.Canvas.BODY;
import static foothold.app.explain.svg.Canvas.MARGIN;
import static foothold.app.explain.svg.Canvas.MESSAGES;
import static foothold.app.explain.svg.Canvas.NOTE;

import foothold.app.explain.Words;
import foothold.app.explain.layout.MazeView;
import foothold.app.explain.layout.MazeView.Size;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.explain.maze.NumberedWalk;
import foothold.app.explain.maze.Part;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Point;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A maze with its walk, and beside or below it the walk's three parts in words. */
final class MazePicture {
    private static final int WIDTH = 1120;
    private static final int GAP = 44;
    private static final int SWATCH = 52;
    private static final Size UNFOLDED = new Size(12, 16);
    private static final Size LARGEST = new Size(130, 200);

    private MazePicture() {}

    static String draw(MazeExplanation maze, Canvas canvas) {
        MazeView view = MazeView.of(maze.maze(), maze::legs, UNFOLDED, LARGEST);
        double top = canvas.heading(maze.headline(), task(maze), WIDTH);
        boolean wide = view.columns().size() > Math.max(6, 1.8 * view.rows().size());
        MazeFigure figure = new MazeFigure(canvas, view, new Point(MARGIN, top), wide ? WIDTH : 680, 560);
        Point end = figure.draw(maze);
        Point corner = wide ? new Point(MARGIN, end.y() + 26) : new Point(end.x() + GAP, top + 18);
        return canvas.finish(WIDTH, Math.max(end.y(), words(maze, view, canvas, corner)));
    }

    static String draw(MazeExplanation maze, NumberedWalk walk, Canvas canvas) {
        MazeView view = MazeView.of(maze.maze(), walk.legs()::stream, UNFOLDED, LARGEST);
        double top = canvas.heading(walk.headline(), task(maze), WIDTH);
        MazeFigure figure = new MazeFigure(canvas, view, new Point(MARGIN, top), WIDTH, 560);
        Point end = figure.draw(figure::arrows);
        return canvas.finish(WIDTH, canvas.paragraph(new Point(MARGIN, end.y() + 20), WIDTH, NOTE, key(view)));
    }

    private static Message task(MazeExplanation maze) {
        return Words.joined(
                " ",
                Stream.concat(Stream.of(maze.task()), maze.notation().stream()).toList());
    }

    private static double words(MazeExplanation maze, MazeView view, Canvas canvas, Point corner) {
        double width = MARGIN + WIDTH - corner.x();
        double y = canvas.paragraph(corner, width, BODY, maze.reason()) + 18;
        for (Part part : maze.parts()) {
            if (part.length() > 0) {
                y = part(part, canvas, new Point(corner.x(), y), width) + 16;
            }
        }
        return canvas.paragraph(new Point(corner.x(), y), width, NOTE, key(view));
    }

    private static Message key(MazeView view) {
        List<Message> key =
                new ArrayList<>(List.of(MESSAGES.message(view.maze().hasWalls() ? "maze.key.walls" : "maze.key")));
        view.note().ifPresent(key::add);
        return MESSAGES.message("sentence", Words.joined(". ", key));
    }

    private static double part(Part part, Canvas canvas, Point corner, double width) {
        Font bold = new Font(17, true, MazeFigure.colour(part.kind()));
        MazeFigure.swatch(canvas, part.kind(), corner.plus(2, bold.leading() / 2), SWATCH - 18);
        Message label = MESSAGES.message("maze.part", part.kind().label(), part.letters());
        double y = canvas.paragraph(corner.plus(SWATCH, 0), width - SWATCH, bold, label);
        Font plain = new Font(15, false, Palette.INK);
        return canvas.paragraph(new Point(corner.x() + SWATCH, y), width - SWATCH, plain, part.words());
    }
}
