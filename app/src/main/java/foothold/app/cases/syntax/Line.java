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
    /** Returns a line that is taken to have no comment. */
    public static Line of(int number, String text) {
        return new Line(number, text, text, "", false);
    }

    /** Returns an empty line in this one's place, for when a reader has taken its text. */
    public Line blank() {
        return of(number, "");
    }
}
