package foothold.app.check.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts the code of a language with braces into what stands at its top level. */
public final class Declarations {
    private static final Pattern NAME = Pattern.compile(
            "\\b(?:class|struct|enum|interface|record|var|val|type)\\s+(\\w+)|([\\p{L}_$][\\p{L}\\w$]*+)\\s*+[(=\\[{;,]");

    /** A directive, a type, a function or variables, by its offsets in the text. */
    public record Declaration(int from, int to, String code) {
        /** Returns the names that it declares: several, for variables that are parted by commas. */
        public List<String> names() {
            String outside = code;
            for (String shorter = ""; !shorter.equals(outside); ) {
                shorter = outside;
                outside = outside.replaceAll("\\([^()]*\\)|\\{[^{}]*}|\\[[^\\[\\]]*]|<[^<>]*>", "");
            }
            Stream<String> more =
                    Pattern.compile(",\\s*(\\w+)").matcher(outside).results().map(found -> found.group(1));
            return name().isEmpty()
                    ? List.of()
                    : Stream.concat(Stream.of(name()), more).toList();
        }

        /** Returns the first name that it declares, or nothing. */
        public String name() {
            Matcher name = NAME.matcher(code.replaceAll("<[\\w\\s,:<>]*>", " "));
            return code.matches("(?s)(#|using|import|package).*") || !name.find()
                    ? ""
                    : Objects.requireNonNullElse(name.group(1), name.group(2));
        }
    }

    private Declarations() {}

    /** Takes a text whose comments and strings are blank. */
    public static List<Declaration> in(String code) {
        List<Declaration> found = new ArrayList<>();
        int from = -1;
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            from = from < 0 && !Character.isWhitespace(c) ? at : from;
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            boolean ends = from >= 0
                    && (code.charAt(from) == '#'
                            ? c == '\n' && code.charAt(at - 1) != '\\'
                            : depth <= 0
                                    && (c == ';'
                                            || (c == '\n' && endsWithItsLine(code, from, at))
                                            || (c == '}' && endsLine(code, at + 1))));
            if (ends || (from >= 0 && at == code.length() - 1)) {
                found.add(new Declaration(from, at + 1, code.substring(from, at + 1)));
                from = -1;
                depth = 0;
            }
        }
        return found;
    }

    /** JavaScript, Kotlin and Go need no semicolon after an import, or before a line that is not indented. */
    private static boolean endsWithItsLine(String code, int from, int at) {
        String start = code.substring(from, at);
        boolean beforeStatement =
                at + 1 < code.length() && (code.charAt(at + 1) == '\n' || Character.isLetter(code.charAt(at + 1)));
        return start.matches("(?s)(import|package)\\b.*")
                || (beforeStatement
                        && start.matches("(?s)(const|let|var|val|fun|type|private|lateinit|data)\\b.*[\\w\\])]\\s*"));
    }

    private static boolean endsLine(String code, int from) {
        int end = code.indexOf('\n', from);
        return code.substring(from, end < 0 ? code.length() : end).isBlank();
    }
}
