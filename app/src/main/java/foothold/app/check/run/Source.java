package foothold.app.check.run;

import foothold.app.cases.Problem;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A solution's text.
 *
 * @param name what to call it in messages
 */
public record Source(String name, String text, Toolchain toolchain) {
    static final String ONE_LINE_STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";

    public Source {
        text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Returns the problem that the parameters of {@code solution} belong to. */
    public Optional<Problem> problem() {
        return Signature.problemOf(code());
    }

    /** Returns a line, counted from 1, without its indentation. */
    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("").strip();
    }

    /** Returns the text with spaces in place of its comments and strings, so that all else keeps its offset. */
    String code() {
        return Pattern.compile(toolchain.commentOrString(), Pattern.UNIX_LINES)
                .matcher(text)
                .replaceAll(match -> " ".repeat(match.group().length()));
    }
}
