package foothold.app.explain.terminal;

import foothold.app.text.Bundle;
import foothold.app.text.Columns;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.Output;
import foothold.app.text.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Standard output as a page: sentences and tables wrapped to its width, in its language and within its encoding. */
public final class Screen {
    static final Bundle MESSAGES = new Bundle("foothold.app.explain.terminal.messages");
    static final String INDENT = "  ";

    private static final int WIDEST_PROSE = 100;
    private static final int NARROWEST_CELL = 16;
    private static final Pattern PIECE = Pattern.compile("\\b[ABSE]\\b|[@*]");

    /** A way to stress text where there is colour. */
    enum Ink {
        PLAIN(""),
        BOLD("1"),
        GOOD("32"),
        BAD("31"),
        FIRST("1;36"),
        SECOND("1;33");

        private final String code;

        Ink(String code) {
            this.code = code;
        }
    }

    /** A line of a table. */
    record Row(Ink ink, List<String> cells) {}

    private final Output out;
    private final Language language;
    private final int width;
    private final boolean full;

    /** Makes a screen. A {@code full} one shows what is otherwise left out to keep an explanation short. */
    public Screen(Terminal terminal, boolean full) {
        this.full = full;
        this.out = terminal.out();
        this.language = terminal.language() == Language.KO && out.canShow("한글") ? Language.KO : Language.EN;
        this.width = terminal.columns() - 1; // a Windows console adds a blank line after a full one
    }

    boolean isFull() {
        return full;
    }

    int width() {
        return width;
    }

    /** Returns whether box characters are safe. Korean code pages have some, but draw them two columns wide. */
    boolean hasBoxes() {
        return out.canShow("├└│─╴");
    }

    public String say(Message message) {
        return message.in(language);
    }

    String say(String key, Object... arguments) {
        return say(MESSAGES.message(key, arguments));
    }

    public void blank() {
        out.line("");
    }

    public void title(Message title) {
        write(Ink.BOLD, "", "", Columns.printable(say(title)));
    }

    void heading(String key, Object... arguments) {
        blank();
        title(MESSAGES.message(key, arguments));
    }

    public void paragraph(Message message) {
        write(Ink.PLAIN, "", "", say(message));
    }

    /** Writes an indented paragraph that hangs from {@code bullet}, which may be empty. */
    public void item(String bullet, Message message) {
        write(Ink.PLAIN, INDENT + bullet, INDENT + " ".repeat(bullet.length()), say(message));
    }

    /** Writes {@code text} after {@code first}, and each further line of it after {@code rest}. */
    void write(Ink ink, String first, String rest, String text) {
        int room = Math.min(width, WIDEST_PROSE) - Math.max(Columns.width(first), Columns.width(rest));
        String lead = first;
        for (String line : Columns.wrap(text, Math.max(room, NARROWEST_CELL / 2))) {
            out.line(lead + paint(ink, line));
            lead = rest;
        }
    }

    /** Writes the lines of a drawing, with the players, the start and the exit in colour. */
    void drawing(List<String> lines) {
        for (String line : lines) {
            out.line(PIECE.matcher((INDENT + line).stripTrailing())
                    .replaceAll(piece -> paint("AS".contains(piece.group()) ? Ink.FIRST : Ink.SECOND, piece.group())));
        }
    }

    /** Writes {@code rows} in columns, wrapping the last. Where that would leave it no room, each row runs on. */
    void table(List<Row> rows) {
        int last = rows.get(0).cells().size() - 1;
        int[] widths = new int[last + 1];
        for (Row row : rows) {
            for (int i = 0; i <= last; i++) {
                widths[i] = Math.max(widths[i], Columns.width(row.cells().get(i)));
            }
        }
        for (Row row : rows) {
            StringBuilder lead = new StringBuilder(INDENT);
            for (int i = 0; i < last; i++) {
                lead.append(padded(row.cells().get(i), widths[i] + 2));
            }
            int used = Columns.width(lead.toString());
            if (used + Math.min(NARROWEST_CELL, widths[last]) > Math.min(width, WIDEST_PROSE)) {
                List<String> cells =
                        new ArrayList<>(row.cells().stream().map(String::strip).toList());
                cells.removeIf(String::isEmpty);
                write(row.ink(), INDENT, INDENT + INDENT, String.join(" | ", cells));
            } else if (row.cells().get(last).isEmpty()) {
                out.line(paint(row.ink(), lead.toString().stripTrailing()));
            } else {
                List<String> lines = Columns.wrap(row.cells().get(last), Math.min(width, WIDEST_PROSE) - used);
                for (int i = 0; i < lines.size(); i++) {
                    out.line(paint(row.ink(), (i == 0 ? lead : " ".repeat(used)) + lines.get(i)));
                }
            }
        }
    }

    /** Returns a table's first row, from a message whose cells are parted by bars. */
    Row header(String key) {
        return new Row(Ink.BOLD, List.of(say(key).split("\\|", -1)));
    }

    static String padded(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - Columns.width(text)));
    }

    static String rightAligned(String text, int columns) {
        return " ".repeat(Math.max(0, columns - Columns.width(text))) + text;
    }

    private String paint(Ink ink, String text) {
        return out.isColoured() && ink != Ink.PLAIN ? "\u001b[" + ink.code + "m" + text + "\u001b[0m" : text;
    }
}
