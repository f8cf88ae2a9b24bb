package foothold.app.explain.svg;

import static foothold.app.explain.svg.Canvas.BODY;
import static foothold.app.explain.svg.Canvas.MARGIN;
import static foothold.app.explain.svg.Canvas.MESSAGES;
import static foothold.app.explain.svg.Canvas.NOTE;

import foothold.app.explain.Words;
import foothold.app.explain.game.Ending;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.Ply;
import foothold.app.explain.game.Review;
import foothold.app.explain.layout.BoardView;
import foothold.app.explain.layout.Frame;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Pen;
import foothold.app.explain.svg.Canvas.Point;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.platforms.Player;
import foothold.platforms.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game as a strip of boards. A game that is too long for that is drawn on one board, with its moves numbered. */
final class GamePicture {
    private static final int WIDTH = 1120;
    private static final int GAP = 28;
    private static final int CAPTION = 26;
    private static final int MOST_FRAMES = 32;
    private static final int LONGEST_SIDE = 40;
    private static final int LONGEST_STRIP_SIDE = 20;
    private static final int WIDE_FRAMES = 4;
    private static final int TALL_FRAMES = 8;
    private static final int MOST_MISTAKES = 12;

    private final Canvas canvas;
    private final Position start;
    private final List<Ply> game;
    private final Set<Ply> mistakes;
    private final Set<Ply> framed;

    private GamePicture(Canvas canvas, Position start, List<Ply> game, Set<Ply> mistakes, Set<Ply> framed) {
        this.canvas = canvas;
        this.start = start;
        this.game = game;
        this.mistakes = mistakes;
        this.framed = framed;
    }

    static String draw(Position start, List<Ply> played, GameExplanation rest, Canvas canvas) {
        int made = played.size();
        List<Message> notes = new ArrayList<>();
        rest.best().ifPresent(best -> notes.add(MESSAGES.message("game.next", made + 1, rest.reason())));
        rest.rules().ifPresent(notes::add);
        notes.add(rest.ending().words());
        List<Ply> game = Ply.play(
                start,
                Stream.concat(played.stream(), rest.line().stream())
                        .map(Ply::move)
                        .toList());
        Set<Ply> framed = made == 0 ? Set.of() : Set.of(game.get(made - 1));
        GamePicture picture = new GamePicture(canvas, start, game, Set.of(), framed);
        if (made == 0) {
            return picture.draw(rest.headline(), rest.parity(), notes);
        }
        return rest.line().isEmpty()
                ? picture.draw(
                        MESSAGES.message("game.won", rest.outcome().winner(), made),
                        rest.ending().label(),
                        notes)
                : picture.draw(rest.headline(), MESSAGES.message("game.onward", made, game.size()), notes);
    }

    static String draw(Position start, List<Ply> played, Canvas canvas) {
        Position reached = Ply.end(start, played);
        Message standing = Ending.of(reached).map(Ending::words).orElse(MESSAGES.message("game.turn", reached.mover()));
        Message title =
                played.isEmpty() ? MESSAGES.message("game.start") : MESSAGES.message("game.after", played.size());
        return new GamePicture(canvas, start, played, Set.of(), Set.of()).draw(title, standing, List.of());
    }

    static String draw(Review review, Canvas canvas) {
        List<Review.Move> mistaken = review.moves().stream()
                .filter(move -> move.mistake().isPresent())
                .toList();
        List<Message> notes = new ArrayList<>();
        mistaken.stream()
                .limit(MOST_MISTAKES)
                .forEach(move -> notes.add(MESSAGES.message(
                        "review.mistake", move.ply().label(), Words.outcome(move.outcome()), move.words())));
        if (mistaken.size() > MOST_MISTAKES) {
            notes.add(MESSAGES.message("review.more", mistaken.size() - MOST_MISTAKES));
        }
        review.ending().ifPresent(ending -> notes.add(ending.words()));
        List<Ply> game = review.moves().stream().map(Review.Move::ply).toList();
        Set<Ply> mistakes = mistaken.stream().map(Review.Move::ply).collect(Collectors.toSet());
        return new GamePicture(canvas, review.start(), game, mistakes, Set.of())
                .draw(MESSAGES.message("review", Words.outcome(review.outcome())), review.summary(), notes);
    }

    private String draw(Message title, Message sentence, List<Message> notes) {
        double top = canvas.heading(title, sentence, WIDTH);
        List<Frame> frames = Frame.of(start, game);
        boolean onOneBoard = frames.size() > MOST_FRAMES && Math.max(start.rows(), start.columns()) <= LONGEST_SIDE;
        if (onOneBoard) {
            return oneBoard(top, notes);
        }
        double y = frames.size() <= MOST_FRAMES ? strip(frames, top) : bothEnds(frames, top);
        return canvas.finish(WIDTH, notes(new Point(MARGIN, y), WIDTH, notes, "game.key"));
    }

    private double notes(Point corner, double width, List<Message> notes, String key) {
        double y = corner.y();
        for (Message note : notes) {
            y = canvas.paragraph(new Point(corner.x(), y), width, BODY, note) + 6;
        }
        return canvas.paragraph(new Point(corner.x(), y + 4), width, NOTE, MESSAGES.message(key));
    }

    private double bothEnds(List<Frame> frames, double top) {
        int atEachEnd = start.rows() > start.columns() ? TALL_FRAMES : WIDE_FRAMES;
        int resume = frames.size() - atEachEnd;
        double y = strip(frames.subList(0, atEachEnd), top);
        Message skipped = Frame.skipped(frames.get(atEachEnd - 1), frames.get(resume));
        y = canvas.paragraph(new Point(MARGIN, y - 8), WIDTH, NOTE, MESSAGES.message("game.skipped", skipped));
        return strip(frames.subList(resume, frames.size()), y + 14);
    }

    /** Draws {@code frames} in even rows from {@code top}, and returns the height below them. */
    private double strip(List<Frame> frames, double top) {
        List<BoardView> views = frames.stream()
                .map(frame -> BoardView.of(frame.position(), LONGEST_STRIP_SIDE, LONGEST_STRIP_SIDE))
                .toList();
        int rows = views.stream().mapToInt(view -> view.rows().size()).max().orElseThrow();
        int columns =
                views.stream().mapToInt(view -> view.columns().size()).max().orElseThrow();
        double smallest = Math.max(70, columns * 22);
        int shelves = (frames.size() - 1) / (int) ((WIDTH + GAP) / (Math.max(112, smallest) + GAP)) + 1;
        int across = (frames.size() - 1) / shelves + 1;
        double room = (WIDTH + GAP) / (double) across - GAP;
        double pitch = Math.min(room / columns, Math.max(22, Math.min(64, 240.0 / rows)));
        double stride = Math.max(smallest, pitch * columns) + GAP;
        double shelf = CAPTION + rows * pitch + GAP - 6;
        for (int i = 0; i < frames.size(); i++) {
            int shelvesAbove = i / across;
            frame(
                    frames.get(i),
                    views.get(i),
                    new Point(MARGIN + i % across * stride, top + shelvesAbove * shelf),
                    pitch);
        }
        return top + shelves * shelf;
    }

    private void frame(Frame frame, BoardView view, Point corner, double pitch) {
        boolean mistaken = frame.ply().filter(mistakes::contains).isPresent();
        String colour = frame.ply().map(ply -> Palette.of(ply.player())).orElse(Palette.MUTED);
        String caption = canvas.say(frame.caption()) + (mistaken ? " ?" : "");
        canvas.text(corner.plus(1, 9), "start", new Font(15, true, mistaken ? Palette.RED : colour), caption);
        BoardFigure board = new BoardFigure(canvas, view, corner.plus(0, CAPTION), pitch);
        if (frame.ply().filter(framed::contains).isPresent()) {
            double width = Math.max(64, view.columns().size() * pitch) + 14;
            canvas.outline(
                    corner.plus(-7, -6),
                    width,
                    CAPTION + view.rows().size() * pitch + 13,
                    8,
                    new Pen(Palette.INK, 2, 0));
        }
        board.tiles();
        board.players();
        frame.ply().ifPresent(board::move);
        Ending.of(frame.position()).ifPresent(ending -> board.alert(ending.cell()));
    }

    private String oneBoard(double top, List<Message> notes) {
        double pitch = Math.min(Math.max(30, 520.0 / start.rows()), (double) WIDTH / start.columns());
        BoardView view = BoardView.of(start, LONGEST_SIDE, LONGEST_SIDE);
        BoardFigure board = new BoardFigure(canvas, view, new Point(MARGIN, top), pitch);
        board.tiles();
        for (Ply ply : game) {
            String step = Canvas.line(board.centre(ply.from()), board.centre(ply.to()));
            canvas.stroke(step, new Pen(Palette.of(ply.player()), pitch / 9, 0));
        }
        for (Player player : Player.values()) {
            board.token(player, start.cellOf(player), visits(player.opponent(), start.cellOf(player)), player.name());
        }
        for (Ply ply : game) {
            String label = ply.number() + (mistakes.contains(ply) ? "?" : "");
            board.token(ply.player(), ply.to(), visits(ply.player().opponent(), ply.to()), label);
        }
        Ending.of(game.get(game.size() - 1).after()).ifPresent(ending -> board.alert(ending.cell()));
        double right = start.columns() * pitch + MARGIN;
        double bottom = top + start.rows() * pitch;
        Point corner = right < WIDTH * 2 / 3.0 ? new Point(MARGIN + right, top) : new Point(MARGIN, bottom + GAP);
        double width = MARGIN + WIDTH - corner.x();
        return canvas.finish(WIDTH, Math.max(bottom, notes(corner, width, notes, "game.key.numbered")));
    }

    private boolean visits(Player player, Cell cell) {
        return start.cellOf(player).equals(cell)
                || game.stream()
                        .anyMatch(ply -> ply.player() == player && ply.to().equals(cell));
    }
}
