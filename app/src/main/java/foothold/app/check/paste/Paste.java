package foothold.app.check.paste;

import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A solution as the user gave it. What is no part of the code is blanked, so that every line keeps its number.
 *
 * @param original the user's own text
 * @param notes what was done to it
 * @param fault why it cannot be run at all, where that is plainer than a compiler would say
 */
public record Paste(String original, Source source, List<Message> notes, Optional<Message> fault) {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.paste.messages");

    private static final Pattern BLOCK = Pattern.compile("(?m)^[ \\t]*+(```|~~~)[^\\n]*+\\n([\\s\\S]*?)^[ \\t]*+\\1");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
    private static final Pattern UNSEEN = Pattern.compile("[\\u200B\\u200C\\u200D\\u2060\\uFEFF]");
    private static final Pattern NUMBERED =
            Pattern.compile("[ \\t]*+(\\d{1,6})(?:[.:|)]| \\|)?(?:[ \\t]|$|(?=[\\p{L}#}/{]))");

    /** Returns the language of a text that has no telling extension. */
    public static Optional<Toolchain> languageOf(String text) {
        String plain = ODD_SPACE.matcher(text).replaceAll(" ");
        return BLOCK.matcher(plain)
                .results()
                .flatMap(block -> Toolchain.guess(block.group(2)).stream())
                .reduce((earlier, later) -> later)
                .or(() -> Toolchain.guess(plain));
    }

    public static Paste of(String name, String original, Toolchain toolchain) {
        Paste paste = new Paste(
                original,
                new Source(name, original.replaceFirst("^\uFEFF", ""), toolchain),
                List.of(),
                Optional.empty());
        paste = paste.withPlainSpaces().withoutPost().withoutLineNumbers().withoutIndent();
        return Duplicates.in(paste).withFault();
    }

    Paste with(String text, Message note) {
        return new Paste(
                original,
                source.withText(text),
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                fault);
    }

    private Paste withPlainSpaces() {
        // In a comment or a string they do no harm. A post's blocks would be taken for strings.
        String code = BLOCK.matcher(source.text()).find() ? source.text() : source.code();
        return ODD_SPACE.matcher(code).find() || UNSEEN.matcher(code).find()
                ? with(
                        UNSEEN.matcher(ODD_SPACE.matcher(source.text()).replaceAll(" "))
                                .replaceAll(""),
                        MESSAGES.message("spaces"))
                : this;
    }

    /** A post's last solution is its author's final one. A file that has a solution outside its blocks only quotes them. */
    private Paste withoutPost() {
        String text = source.text();
        List<MatchResult> blocks = BLOCK.matcher(text)
                .results()
                .filter(block -> source.withText(block.group(2)).problem().isPresent())
                .toList();
        List<MatchResult> defining = blocks.stream()
                .filter(block -> Toolchain.guess(block.group(2))
                        .filter(language ->
                                language.toString().equals(source.toolchain().toString()))
                        .isPresent())
                .toList();
        String outside = BLOCK.matcher(text).replaceAll("").replaceAll("`[^`\\n]*`", "");
        if (defining.isEmpty()
                || (Toolchain.guess(outside).isPresent()
                        && source.withText(outside).problem().isPresent())) {
            return this;
        }
        MatchResult block = defining.get(defining.size() - 1);
        String before = text.substring(0, block.start(2)).replaceAll("[^\\n]+", "");
        String after = text.substring(block.end(2)).replaceAll("[^\\n]+", "");
        return with(
                before + block.group(2) + after,
                MESSAGES.message(
                        defining.size() > 1 ? "post.last" : "post",
                        before.length() + 1,
                        before.length() + block.group(2).lines().count(),
                        defining.size()));
    }

    /** The numbers stand before the lines, or all together above them as some highlighters copy. */
    private Paste withoutLineNumbers() {
        String[] lines = source.text().split("\n", -1);
        List<Integer> numbered = new ArrayList<>();
        int expected = -1;
        for (int at = 0; at < lines.length; at++) {
            Matcher number = NUMBERED.matcher(lines[at]);
            if (number.lookingAt() && (expected < 0 || Integer.parseInt(number.group(1)) >= expected)) {
                expected = Integer.parseInt(number.group(1)) + 1;
                numbered.add(at);
                lines[at] = lines[at].substring(number.end());
            }
        }
        long filled = source.text().lines().filter(line -> !line.isBlank()).count();
        if (numbered.size() < 3 || 2.5 * numbered.size() < filled) {
            return this;
        }
        String text = String.join("\n", lines).replaceAll("(?m)^[ \\t]*(Colored by Color Scripter[ \\t]*)?(cs)?$", "");
        return with(text, MESSAGES.message("numbers"));
    }

    private Paste withoutIndent() {
        int common = source.code()
                .lines()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return common > 0 && source.toolchain().indents()
                ? with(source.text().replaceAll("(?m)^[ \\t]{1," + common + "}", ""), MESSAGES.message("indented"))
                : this;
    }

    private Paste withFault() {
        List<String> lines =
                source.code().lines().filter(line -> !line.isBlank()).toList();
        String key = "";
        if (source.problem().isEmpty()
                && Toolchain.guess(source.text()).isPresent()
                && Toolchain.guess(source.code()).isEmpty()) {
            key = "commented";
        } else if (source.toolchain().indents()
                && lines.stream().anyMatch(line -> line.matches("def .*:\\s*"))
                && lines.size() > 1
                && lines.stream().allMatch(line -> line.stripLeading().equals(line))) {
            key = "flat";
        }
        return key.isEmpty()
                ? this
                : new Paste(original, source, notes, Optional.of(MESSAGES.message(key, source.name())));
    }
}
