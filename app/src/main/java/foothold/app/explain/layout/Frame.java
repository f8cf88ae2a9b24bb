package foothold.app.explain.layout;

import static foothold.app.explain.layout.MazeView.MESSAGES;

import foothold.app.explain.game.Ply;
import foothold.app.text.Message;
import foothold.platforms.Position;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One board in a strip.
 *
 * @param ply the move that led to it, or nothing for the start
 */
public record Frame(Position position, Optional<Ply> ply) {
    /** Returns the start and the board after each move of {@code game}. */
    public static List<Frame> of(Position start, List<Ply> game) {
        Stream<Frame> moves = game.stream().map(ply -> new Frame(ply.after(), Optional.of(ply)));
        return Stream.concat(Stream.of(new Frame(start, Optional.empty())), moves)
                .toList();
    }

    /** Returns the moves made so far. */
    public int number() {
        return ply.map(Ply::number).orElse(0);
    }

    public Message caption() {
        return language -> ply.map(Ply::label)
                .orElseGet(() -> MESSAGES.message("frame.start").in(language));
    }

    /** Returns the note for a strip that goes from {@code before} straight to {@code after}. */
    public static Message skipped(Frame before, Frame after) {
        return MESSAGES.message("frame.skipped", before.number() + 1, after.number() - 1);
    }
}
