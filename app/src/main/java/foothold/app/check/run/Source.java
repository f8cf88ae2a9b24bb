package foothold.app.check.run;

import foothold.app.cases.Problem;
import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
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

    /** Returns a program that the user starts with {@code command}, and whose text is not known. */
    public static Source ofCommand(String command) {
        return new Source(command, "", new CommandToolchain());
    }

    public boolean isCommand() {
        return toolchain instanceof CommandToolchain;
    }

    /** Returns a note if it has no class of the name that the judge looks for. */
    List<Message> classNameNote() {
        return Pattern.compile("\\bclass\\s+Solution\\b").matcher(code()).find()
                ? List.of()
                : List.of(Runner.MESSAGES.message("class.name"));
    }

    /** Returns the problem that the parameters of {@code solution} belong to. */
    public Optional<Problem> problem() {
        return Signature.problemOf(code());
    }

    /** Returns a line, counted from 1, without its indentation. */
    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("").strip();
    }

    public Source named(String other) {
        return new Source(other, text, toolchain);
    }

    public Source withText(String other) {
        return new Source(name, other, toolchain);
    }

    /** Returns the text with spaces in place of its comments and strings, so that all else keeps its offset and line. */
    public String code() {
        return commentsAndStrings().replaceAll(match -> blank(match.group()));
    }

    /** Returns the text with its strings, but with spaces in place of its comments. */
    public String withoutComments() {
        return commentsAndStrings()
                .replaceAll(match -> match.group().matches("(?s)[\"'`].*")
                        ? Matcher.quoteReplacement(match.group())
                        : blank(match.group()));
    }

    /** Returns a matcher that finds each comment and each string. */
    public Matcher commentsAndStrings() {
        return Pattern.compile(toolchain.commentOrString(), Pattern.UNIX_LINES).matcher(text);
    }

    /** Returns as many spaces as {@code text} has characters, with its line ends kept. */
    public static String blank(String text) {
        char[] blank = new char[text.length()];
        for (int i = 0; i < blank.length; i++) {
            blank[i] = text.charAt(i) == '\n' ? '\n' : ' ';
        }
        return new String(blank);
    }
}
