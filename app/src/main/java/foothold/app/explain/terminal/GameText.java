package foothold.app.explain.terminal;

import static foothold.app.explain.terminal.Screen.INDENT;
import static foothold.app.explain.terminal.Screen.MESSAGES;

import foothold.app.explain.Words;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.RatedMove;
import foothold.app.explain.game.Review;
import foothold.app.explain.layout.Frame;
import foothold.app.explain.terminal.Screen.Ink;
import foothold.app.explain.terminal.Screen.Row;
import foothold.app.text.Columns;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import foothold.platforms.Player;
import foothold.platforms.Result;
import java.util.ArrayList;
import java.util.List;

/** The platform game on a screen: the explanation of a position, and the review of a played game. */
public final class GameText {
    private static final int GAP = 3;
    private static final int STRIP_LINES = 40;
    private static final int MOST_LETTERS = 120;

    /** Every game on the judge's boards is drawn whole. */
    private static final int ALWAYS_SHOWN = 25;

    private GameText() {}

    /** Prints the outcome, the moves and the best line. */
    public static void print(GameExplanation game, Screen screen) {
        screen.title(game.headline());
        screen.paragraph(game.parity());
        if (game.line().isEmpty()) {
            screen.blank();
        } else {
            screen.heading("moves", game.position().mover());
            screen.table(game.moves().stream().map(move -> row(move, screen)).toList());
            screen.paragraph(game.reason());
            game.rules().ifPresent(screen::paragraph);
            screen.heading("line", screen.isFull() ? game.letters() : abridged(game.letters()));
        }
        strip(Frame.of(game.position(), game.line()), screen);
        screen.paragraph(game.ending().words());
    }

    /** Prints the outcome or {@code unknown}, and any moves that were proved, of a search that was stopped. */
    public static void print(Player mover, Result<Outcome> answer, List<MoveOutcome> moves, Screen screen) {
        if (answer instanceof Result.Proved<Outcome> proved) {
            screen.title(GameExplanation.headline(proved.answer()));
            screen.paragraph(GameExplanation.parity(mover, proved.answer()));
        } else {
            screen.title(language -> "unknown");
        }
        if (!moves.isEmpty()) {
            screen.heading("moves.proved", mover);
            screen.table(moves.stream().map(move -> row(move, screen)).toList());
        }
    }

    private static String abridged(String letters) {
        int end = MOST_LETTERS / 4;
        return letters.length() <= MOST_LETTERS
                ? letters
                : letters.substring(0, end) + " ... " + letters.substring(letters.length() - end);
    }

    private static Row row(MoveOutcome move, Screen screen) {
        return new Row(
                Ink.PLAIN,
                List.of("  " + screen.say(Words.direction(move.move())), screen.say(Words.outcome(move.outcome()))));
    }

    private static Row row(RatedMove move, Screen screen) {
        return new Row(
                move.best() ? Ink.GOOD : Ink.PLAIN,
                List.of(
                        (move.best() ? "* " : "  ") + screen.say(Words.direction(move.move())),
                        screen.say(Words.outcome(move.outcome())),
                        screen.say(move.standing())));
    }

    /** Prints each played move with its outcome, and the better move for each mistake. */
    public static void print(Review review, Screen screen) {
        screen.heading("review");
        List<Row> rows = new ArrayList<>(List.of(screen.header("review.header")));
        for (Review.Move move : review.moves()) {
            boolean mistaken = move.mistake().isPresent();
            rows.add(new Row(
                    mistaken ? Ink.BAD : Ink.PLAIN,
                    List.of(
                            (mistaken ? "? " : "  ") + move.ply().label(),
                            screen.say(Words.outcome(move.outcome())),
                            screen.say(move.words()))));
        }
        screen.table(rows);
        review.ending().ifPresent(ending -> screen.paragraph(ending.words()));
        screen.paragraph(review.summary());
    }

    private static void strip(List<Frame> frames, Screen screen) {
        int room = screen.width() - INDENT.length();
        List<List<String>> boards = new ArrayList<>();
        for (Frame frame : frames) {
            List<String> lines = new ArrayList<>(List.of(screen.say(frame.caption())));
            lines.addAll(BoardText.draw(frame.position(), room));
            boards.add(lines);
        }
        int pitch = GAP
                + boards.stream()
                        .flatMap(List::stream)
                        .mapToInt(Columns::width)
                        .max()
                        .orElseThrow();
        int across = Math.max(1, (room + GAP) / pitch);
        int half = across * Math.max(1, STRIP_LINES / 2 / (boards.get(0).size() + 1));
        int count = frames.size();
        if (screen.isFull() || count <= Math.max(ALWAYS_SHOWN, 2 * half + 1)) {
            shelves(boards, across, pitch, screen);
        } else {
            shelves(boards.subList(0, half), across, pitch, screen);
            String skipped = screen.say("skipped", Frame.skipped(frames.get(half - 1), frames.get(count - half)));
            screen.write(Ink.PLAIN, INDENT, INDENT, skipped);
            screen.blank();
            shelves(boards.subList(count - half, count), across, pitch, screen);
        }
        screen.paragraph(MESSAGES.message(
                "legend", BoardText.legend(frames.stream().map(Frame::position).toList(), room)));
    }

    /** Sets {@code boards} side by side, {@code across} to a shelf, with a blank line under each shelf. */
    private static void shelves(List<List<String>> boards, int across, int pitch, Screen screen) {
        for (int first = 0; first < boards.size(); first += across) {
            List<List<String>> shelf = boards.subList(first, Math.min(first + across, boards.size()));
            int height = shelf.stream().mapToInt(List::size).max().orElseThrow();
            List<String> lines = new ArrayList<>();
            for (int y = 0; y < height; y++) {
                StringBuilder line = new StringBuilder();
                for (List<String> board : shelf) {
                    line.append(Screen.padded(y < board.size() ? board.get(y) : "", pitch));
                }
                lines.add(line.toString());
            }
            screen.drawing(lines);
            screen.blank();
        }
    }
}
