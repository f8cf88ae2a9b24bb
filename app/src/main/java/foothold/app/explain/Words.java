package foothold.app.explain;

import foothold.app.text.Bundle;
import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The phrases that sentences and drawings share. */
public final class Words {
    private static final Bundle MESSAGES = new Bundle("foothold.app.explain.messages");

    private Words() {}

    /** Returns words such as "A wins in 5". */
    public static Message outcome(Outcome outcome) {
        return MESSAGES.message("outcome", outcome.winner(), outcome.length());
    }

    /** Returns a move's letter and meaning, such as "d (down)". */
    public static Message direction(Direction move) {
        return MESSAGES.message("direction." + move.letter());
    }

    /** Returns a board's cell as its statement writes it, such as {@code [1, 0]}. */
    public static String boardCell(Cell cell) {
        return "[" + cell.row() + ", " + cell.column() + "]";
    }

    /** Returns a maze's cell as its statement writes it, such as {@code (2, 3)}. */
    public static String mazeCell(Cell cell) {
        return "(" + cell.row() + ", " + cell.column() + ")";
    }

    /** Returns the letters of {@code moves}, with nothing between them. */
    public static String letters(List<Direction> moves) {
        return moves.stream().map(move -> String.valueOf(move.letter())).collect(Collectors.joining());
    }

    /** Returns {@code messages} one after another, with {@code separator} between them. */
    public static Message joined(String separator, List<Message> messages) {
        return language ->
                messages.stream().map(message -> message.in(language)).collect(Collectors.joining(separator));
    }

    /** Returns a constant's name as JSON has it, such as {@code shortestWin}. */
    public static String camelCase(Enum<?> constant) {
        return Pattern.compile("_(.)")
                .matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }
}
