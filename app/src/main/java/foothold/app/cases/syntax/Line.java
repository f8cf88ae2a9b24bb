package foothold.app.cases.syntax;

/**
 * A line of input.
 *
 * @param number counted from 1
 * @param text all of it
 * @param code the part outside comments
 * @param comment the part inside comments, without their marks
 * @param inBlock whether it begins inside a comment of several lines
 */
public record Line(int number, String text, String code, String comment, boolean inBlock) {
    /** What lies past either end of the input. */
    public static final Line NONE = of(0, "");

    /** Returns a line that is taken to have no comment. */
    public static Line of(int number, String text) {
        return new Line(number, text, text, "", false);
    }

    /** Returns whether it only opens or closes a block of code in Markdown. It then has no code itself. */
    public boolean isFence() {
        return text.contains("```") && text.matches("\\s*+`++\\s*+[\\w+#-]*+\\s*");
    }

    public boolean exists() {
        return number > 0;
    }
}
