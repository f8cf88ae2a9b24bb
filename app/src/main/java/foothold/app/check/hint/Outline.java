package foothold.app.check.hint;

import foothold.app.check.run.Source;
import foothold.app.check.run.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A solution's lines, and how they nest into statements and functions. It needs no grammar, and may misjudge odd code. */
final class Outline {
    private static final Pattern TOKEN = Pattern.compile(
            "[\\p{L}_$][\\p{L}\\w$]*+|\\d(?:\\w|\\.(?!\\.))*+|\\.\\.<?+(?!\\.)|:=|[=!]==|<<=?|>>=?|\\*\\*|//|&&|\\|\\||\\+\\+|--|->|=>|::|[-+*/%&|^=!<>]=|\\S");

    /** The arguments of a type, whose angle brackets compare nothing. They are one token with its name. */
    private static final Pattern GENERIC = Pattern.compile(
            "(?:[A-Z][a-z]\\w*+|vector|pair|tuple|array|\\w*(?:map|set|queue)|stack|deque|function|greater|less)"
                    + "\\s*+<[\\w\\s,:<>\\[\\]*&.?]*>");

    private static final String CONTROLS = "if elif else for foreach while when do switch try except catch";
    private static final Pattern NOT_THE_SOLUTION = Pattern.compile(
            "(import|from|package|using|# include|print|println|puts|fmt \\. Print\\w*|console|Console|System \\. out|cout|printf|if __name__)\\b.*|.*\\b(void|int|fun|func) [mM]ain \\(.*");

    private final Source source;
    private final List<CodeLine> lines = new ArrayList<>();
    private final List<CodeLine> editable = new ArrayList<>();

    /** For each line: the last of the statement that it begins, or -1; and the first of the statement around it, or -1. */
    private final int[] ends;

    private final int[] parents;

    Outline(Source source) {
        this.source = source;
        Map<Integer, Integer> skipped = new HashMap<>();
        source.commentsAndStrings().results().forEach(found -> skipped.put(found.start(), found.end()));
        String code = source.code();
        int offset = 0;
        for (String text : source.text().split("\n", -1)) {
            lines.add(read(text, offset, code.substring(offset, offset + text.length()), skipped));
            offset += text.length() + 1;
        }
        ends = IntStream.range(0, lines.size()).map(this::endOfStatement).toArray();
        parents = new int[lines.size()];
        Arrays.fill(parents, -1);
        for (int at = 0, skipTo = -1; at < lines.size(); at++) {
            Arrays.fill(parents, at + 1, Math.max(at, ends[at]) + 1, at);
            skipTo = NOT_THE_SOLUTION
                            .matcher(String.join(" ", line(at).tokens()))
                            .matches()
                    ? Math.max(skipTo, Math.max(at, ends[at]))
                    : skipTo;
            if (at > skipTo && line(at).size() > 0) {
                editable.add(line(at));
            }
        }
    }

    private CodeLine read(String text, int offset, String code, Map<Integer, Integer> commentsAndStrings) {
        List<String> tokens = new ArrayList<>();
        List<Integer> starts = new ArrayList<>();
        Matcher token = TOKEN.matcher(code);
        Matcher generic = GENERIC.matcher(code);
        for (int at = 0, end; at < text.length(); at = Math.max(at + 1, end)) {
            boolean isString = "\"'`".indexOf(text.charAt(at)) >= 0 && commentsAndStrings.containsKey(offset + at);
            end = isString
                    ? Math.min(text.length(), commentsAndStrings.getOrDefault(offset + at, 0) - offset)
                    : !indents() && generic.region(at, code.length()).lookingAt()
                            ? generic.end()
                            : token.region(at, code.length()).lookingAt() ? token.end() : at;
            String before = tokens.size() < 2 ? "(" : tokens.get(tokens.size() - 2);
            boolean signed = end > at
                    && Character.isDigit(text.charAt(at))
                    && text.startsWith("-", at - 1)
                    && (before.equals("return") || before.matches("[-+*/%<>=!,(\\[{?:&|]+"));
            if (signed) {
                tokens.set(tokens.size() - 1, text.substring(at - 1, end));
            } else if (end > at) {
                tokens.add(text.substring(at, end));
                starts.add(at);
            }
        }
        return new CodeLine(lines.size(), text, tokens, starts);
    }

    private int endOfStatement(int first) {
        if (line(first).size() == 0 || line(first).is(0, "} ) ] {")) {
            return -1;
        }
        int depth = 0;
        int last = first;
        for (int at = first; at < lines.size(); at++) {
            CodeLine line = line(at);
            CodeLine above = line(last);
            boolean goesOn = at == first
                    || depth > 0
                    || (indents()
                            ? line.indent().length() > line(first).indent().length()
                            : line.is(0, "{")
                                    || (above.is(above.size() - 1, ") else")
                                            && above.is(0, CONTROLS)
                                            && isHead(above)));
            if (line.size() > 0 && !goesOn) {
                break;
            }
            depth += IntStream.range(0, line.size()).map(line::nesting).sum();
            if (depth < 0) {
                return -1;
            }
            last = line.size() > 0 ? at : last;
        }
        return last;
    }

    /** Tells {@code if (a)} from {@code if (a) f()}, which has its body already. */
    private static boolean isHead(CodeLine line) {
        int open = line.tokens().indexOf("(");
        return open < 0 || line.partner(open) == line.size() - 1;
    }

    Source source() {
        return source;
    }

    boolean indents() {
        return source.toolchain().indents();
    }

    CodeLine line(int index) {
        return lines.get(index);
    }

    int size() {
        return lines.size();
    }

    /** Returns the lines with code, without imports, prints and the file's own tests. */
    List<CodeLine> editable() {
        return editable;
    }

    /** Returns the last line of the statement that {@code line} begins, or -1 if it begins none. */
    int end(CodeLine line) {
        return ends[line.index()];
    }

    /** Returns the first lines of the statements around {@code line}, the nearest first. */
    List<CodeLine> around(CodeLine line) {
        return IntStream.iterate(parents[line.index()], at -> at >= 0, at -> parents[at])
                .mapToObj(this::line)
                .toList();
    }

    boolean beginsFunction(CodeLine line) {
        if (indents()) {
            return line.is(0, "def");
        }
        boolean opensBlock = line.is(line.size() - 1, "{")
                || (end(line) > line.index() && line(line.index() + 1).is(0, "{"));
        // Kotlin passes blocks to calls too.
        return syntax() == Syntax.NO_SEMICOLONS
                ? opensBlock && line.has("fun")
                : opensBlock && line.has("(") && !line.is(0, CONTROLS + " }");
    }

    /** Returns the first line of the innermost function that {@code line} is in or begins, or -1. */
    int function(CodeLine line) {
        return Stream.concat(Stream.of(line), around(line).stream())
                .filter(this::beginsFunction)
                .map(CodeLine::index)
                .findFirst()
                .orElse(-1);
    }

    /** Returns the statements of the same function that are not the functions in it. */
    List<CodeLine> beside(CodeLine line) {
        int function = function(line);
        return editable.stream()
                .filter(other -> end(other) >= 0 && !beginsFunction(other) && function(other) == function)
                .toList();
    }

    Syntax syntax() {
        return source.toolchain().syntax();
    }

    /** Returns a statement as this language ends it. */
    String statement(String text) {
        return syntax().statement(text);
    }

    /** Returns a cell of a board, as this solution writes one. */
    String cell(String board, String row, String column) {
        return board + "[" + row + (source.text().contains("[,]") ? ", " : "][") + column + "]";
    }
}
