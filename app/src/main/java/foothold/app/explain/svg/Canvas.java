package foothold.app.explain.svg;

import foothold.app.text.Bundle;
import foothold.app.text.Columns;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.grid.Direction;
import java.util.Locale;
import java.util.regex.Pattern;

/** An SVG document in the making. All text passes through here, where it is translated, measured and escaped. */
final class Canvas {
    static final Bundle MESSAGES = new Bundle("foothold.app.explain.svg.messages");
    static final int MARGIN = 40;

    static final Font TITLE = new Font(28, true, Palette.INK);
    static final Font BODY = new Font(16, false, Palette.INK);
    static final Font NOTE = new Font(14, false, Palette.MUTED);

    private static final String FAMILIES = "'Segoe UI', 'Helvetica Neue', Arial, 'Apple SD Gothic Neo',"
            + " 'Malgun Gothic', 'Noto Sans CJK KR', 'Noto Sans KR', sans-serif";

    private static final String MONOSPACE = "Consolas, Menlo, 'DejaVu Sans Mono', monospace";
    private static final Pattern MOVES = Pattern.compile("\\([dlru]{2}\\)\\d+|(?<![A-Za-z])[dlru]+\\d*(?![A-Za-z])");

    /** The size, weight and colour of text. */
    record Font(double size, boolean bold, String colour) {
        /** Returns a generous width for one terminal column's worth of text, since the viewer picks the face. */
        double column() {
            return size * (bold ? 0.61 : 0.53);
        }

        double leading() {
            return size * 1.45;
        }
    }

    /** A place in the picture. */
    record Point(double x, double y) {
        Point plus(double right, double down) {
            return new Point(x + right, y + down);
        }

        Point towards(Direction move, double distance) {
            return plus(move.columnStep() * distance, move.rowStep() * distance);
        }

        @Override
        public String toString() {
            return number(x) + " " + number(y);
        }
    }

    private final Language language;
    private final StringBuilder body = new StringBuilder();
    private String title = "";

    Canvas(Language language) {
        this.language = language;
    }

    String say(Message message) {
        return message.in(language);
    }

    /** Adds an empty element. {@code attributes} are names and values in turn. */
    void add(String element, Object... attributes) {
        open(element, attributes);
        body.append("/>\n");
    }

    private void open(String element, Object... attributes) {
        body.append('<').append(element);
        for (int i = 0; i < attributes.length; i += 2) {
            String value = attributes[i + 1] instanceof Double real ? number(real) : attributes[i + 1].toString();
            body.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(escape(value))
                    .append('"');
        }
    }

    void box(Point corner, double width, double height, double radius, String fill) {
        add("rect", "x", corner.x(), "y", corner.y(), "width", width, "height", height, "rx", radius, "fill", fill);
    }

    void outline(Point corner, double width, double height, double radius, Pen pen) {
        open("rect", "x", corner.x(), "y", corner.y(), "width", width, "height", height, "rx", radius);
        strokeWith(pen);
    }

    void disc(Point centre, double radius, String fill) {
        add("circle", "cx", centre.x(), "cy", centre.y(), "r", radius, "fill", fill);
    }

    /** How a line is stroked: solid where {@code dash} is 0. */
    record Pen(String colour, double width, double dash) {}

    void stroke(CharSequence path, Pen pen) {
        if (!path.isEmpty()) {
            open("path", "d", path, "stroke-linecap", pen.dash() > 0 ? "butt" : "round", "stroke-linejoin", "round");
            strokeWith(pen);
        }
    }

    private void strokeWith(Pen pen) {
        body.append(" fill=\"none\" stroke=\"" + pen.colour() + "\" stroke-width=\"" + number(pen.width()) + "\"");
        body.append(pen.dash() > 0 ? " stroke-dasharray=\"" + number(pen.dash()) + "\"/>\n" : "/>\n");
    }

    static String line(Point from, Point to) {
        return "M" + from + "L" + to;
    }

    /** Adds an arrowhead of {@code size} around {@code centre}. */
    void arrowhead(Point centre, Direction move, double size, String fill) {
        Point base = centre.towards(move, -size / 2);
        double right = move.rowStep() * size * 0.55;
        double down = move.columnStep() * size * 0.55;
        String sides = line(base.plus(right, down), base.plus(-right, -down));
        add("path", "d", sides + "L" + centre.towards(move, size / 2) + "Z", "fill", fill);
    }

    /** Writes one line whose middle is at the height of {@code at}. The anchor is start, middle or end. */
    void text(Point at, String anchor, Font font, String text) {
        double baseline = at.y() + font.size() * 0.35;
        open(
                "text",
                "x",
                at.x(),
                "y",
                baseline,
                "text-anchor",
                anchor,
                "font-size",
                font.size(),
                "fill",
                font.colour());
        body.append(font.bold() ? " font-weight=\"700\">" : ">")
                .append(markup(text))
                .append("</text>\n");
    }

    /** Writes {@code message} from {@code corner}, wrapped to {@code width}, and returns the height below it. */
    double paragraph(Point corner, double width, Font font, Message message) {
        double y = corner.y();
        for (String line : Columns.wrap(say(message), (int) (width / font.column()))) {
            text(new Point(corner.x(), y + font.leading() / 2), "start", font, line);
            y += font.leading();
        }
        return y;
    }

    /** Writes the title and the sentence under it across {@code width}, and returns the height where the rest begins. */
    double heading(Message words, Message sentence, double width) {
        title = say(words);
        double y = paragraph(new Point(MARGIN, MARGIN - 10), width, TITLE, words);
        return paragraph(new Point(MARGIN, y + 2), width, new Font(16, false, Palette.MUTED), sentence) + 22;
    }

    /** Returns the document, whose content is {@code width} across and ends at {@code bottom}. */
    String finish(double width, double bottom) {
        return String.format(
                Locale.ROOT,
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
                role="img" xml:lang="%3$s" font-family="%4$s">
                <title>%5$s</title>
                <rect width="%1$d" height="%2$d" fill="%6$s"/>
                %7$s</svg>
                """,
                Math.round(width + 2 * MARGIN),
                Math.round(bottom + MARGIN - 8),
                language.name().toLowerCase(Locale.ROOT),
                FAMILIES,
                escape(title),
                Palette.PAPER,
                body);
    }

    static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }

    /** Sets moves in a typewriter face, where l cannot be taken for I or 1. */
    private static String markup(String text) {
        return MOVES.matcher(escape(text)).replaceAll("<tspan font-family=\"" + MONOSPACE + "\">$0</tspan>");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
