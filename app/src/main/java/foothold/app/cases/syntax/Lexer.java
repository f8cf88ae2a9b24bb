package foothold.app.cases.syntax;

import foothold.app.cases.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Cuts the code of some lines into tokens, and nests them by their brackets. It takes JSON, source code and prose alike,
 * so nothing is a syntax error: a bracket that has no partner stays as a symbol for the reader to judge.
 */
public final class Lexer {
    private static final int MAX_DEPTH = 16;

    /** This many zeros and ones in a row, in one pair of brackets, are a board so large that reading on is a waste. */
    private static final int MOST_CELLS = 500_000;

    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";
    private static final List<String> OPERATORS =
            List.of("===", "!==", "==", "!=", "<=", ">=", "=>", "->", ":=", "::", "+=", "-=", "*=", "/=", "++", "--");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d(?:[_']?\\d){0,400}+\\d*+"
            + "(?:\\.\\d++)?(?:[eE][-+]?\\d++)?(?: ?(?:\\*\\*|\\^) ?\\d++)?(?:[uU]?[lL]{1,2}|n)?");

    /** Most tokens are one character long, and sharing their text halves the memory that a large file takes. */
    private static final String[] SINGLES =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    /** A bracket that is still open: where its token is, and the depth of the groups closed in it so far. */
    private static final class Open {
        final int index;
        int depth;

        Open(int index) {
            this.index = index;
        }
    }

    private final List<Token> tokens = new ArrayList<>();
    private final List<Open> open = new ArrayList<>();
    private int line;
    private boolean glued;
    private int cells;

    /** Half of the tokens in data are commas, so those of a line share one. */
    private Token comma = Token.NONE;

    private Lexer() {}

    /**
     * Returns the outermost tokens, with a break before each line.
     *
     * @throws SyntaxError if brackets nest past the limit, or hold a vast board
     */
    public static List<Token> tokens(List<Line> lines) {
        Lexer lexer = new Lexer();
        for (Line line : lines) {
            lexer.read(line);
        }
        return lexer.tokens;
    }

    /** Returns the tokens of a cell or a string on line {@code number}. */
    public static List<Token> tokens(int number, String text) {
        List<Token> tokens = tokens(List.of(Line.of(number, text.replace('\n', ' '))));
        return tokens.subList(1, tokens.size());
    }

    private void read(Line source) {
        String text = source.code();
        line = source.number();
        add(Kind.BREAK, text.substring(0, text.length() - text.stripLeading().length()));
        glued = false;
        Quotes quotes = new Quotes(text);
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            int end = quotes.endOf(at);
            if (end > at) {
                addString(unescape(text.substring(at + 1, end - 1)));
            } else if (Character.isWhitespace(c) || c == '`' || c == '\\' || text.startsWith("**", at)) {
                end = at + (c == '*' ? 2 : 1); // Markdown's marks are as good as spaces
                glued = false;
            } else {
                end = readBare(text, at);
            }
            at = end;
        }
    }

    /** A string that interpolates, as f"{f(1)}" and "${f(1)}" do, is a group, so that a call in it is seen. */
    private void addString(String content) {
        Token before = tokens.get(tokens.size() - 1);
        if (content.contains("(") && (content.contains("${") || (glued && (before.is("f") || before.is("$"))))) {
            tokens.add(new Token(Kind.GROUP, "{", tokens(line, content.replace('"', ' ')), line, false));
        } else if (glued
                && before.is(Kind.STRING)
                && (content.isEmpty() || before.text().isEmpty())) {
            // A spreadsheet saves the cell "dr" with three quotes at each end.
            tokens.set(
                    tokens.size() - 1,
                    new Token(Kind.STRING, before.text() + content, List.of(), line, before.glued()));
        } else {
            add(Kind.STRING, content);
        }
    }

    private int readBare(String text, int at) {
        char c = text.charAt(at);
        boolean signed = (c == '-' || c == '+') && !(glued && endsOperand(tokens.get(tokens.size() - 1)));
        int number = isDigit(text, signed ? at + 1 : at) ? endOfNumber(text, at) : at;
        int end = number;
        // 5abc and 2만 are not the numbers that they begin with, but 5이고 is.
        while (end < text.length() && isWordPart(text.charAt(end), number > at)) {
            end++;
        }
        if (end > at) {
            add(end == number ? Kind.NUMBER : Kind.WORD, text.substring(at, end));
            return end;
        }
        if (CLOSERS.indexOf(c) >= 0 && close(OPENERS.charAt(CLOSERS.indexOf(c)))) {
            return at + 1;
        }
        String symbol = String.valueOf(c);
        if (at + 1 < text.length() && "=>:+-".indexOf(text.charAt(at + 1)) >= 0) {
            symbol = OPERATORS.stream()
                    .filter(operator -> text.startsWith(operator, at))
                    .findFirst()
                    .orElse(symbol);
        }
        add(Kind.SYMBOL, symbol);
        if (OPENERS.indexOf(c) >= 0) {
            open.add(new Open(tokens.size() - 1));
            boolean inARow = open.size() > MAX_DEPTH
                    && open.get(open.size() - 1 - MAX_DEPTH).index == tokens.size() - 1 - MAX_DEPTH;
            requireDepth(!inARow);
        }
        return at + symbol.length();
    }

    private static int endOfNumber(String text, int from) {
        int end = from + 1;
        while (isDigit(text, end)) {
            end++;
        }
        if (end == text.length()
                || ",]}\t".indexOf(text.charAt(end)) >= 0
                || (text.charAt(end) == ' ' && isDigit(text, end + 1))) {
            return end;
        }
        Matcher number = NUMBER.matcher(text).region(from, text.length());
        return number.lookingAt() ? number.end() : end;
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static boolean isWordPart(char c, boolean afterNumber) {
        if (afterNumber && c >= '가' && c <= '힣') {
            return "십백천만억조".indexOf(c) >= 0;
        }
        return Character.isLetterOrDigit(c) || c == '_' || Character.getType(c) == Character.OTHER_NUMBER;
    }

    private static boolean endsOperand(Token token) {
        return token.isLiteral() || token.is(Kind.WORD);
    }

    /** Closes the nearest open {@code bracket}. Others opened since then stay as symbols. */
    private boolean close(char bracket) {
        int depth = 0;
        for (int i = open.size() - 1; i >= Math.max(0, open.size() - MAX_DEPTH); i--) {
            int index = open.get(i).index;
            depth = Math.max(depth, open.get(i).depth);
            Token opener = tokens.get(index);
            if (opener.text().charAt(0) == bracket) {
                requireDepth(depth < MAX_DEPTH);
                List<Token> inner = List.copyOf(tokens.subList(index + 1, tokens.size()));
                tokens.subList(index, tokens.size()).clear();
                open.subList(i, open.size()).clear();
                if (i > 0) {
                    open.get(i - 1).depth = Math.max(open.get(i - 1).depth, depth + 1);
                }
                ArrayLiterals.append(
                        tokens, new Token(Kind.GROUP, opener.text(), inner, opener.line(), opener.glued()));
                glued = true;
                return true;
            }
        }
        return false;
    }

    private void requireDepth(boolean withinLimit) {
        if (!withinLimit) {
            throw new SyntaxError(line, Decoder.MESSAGES.message("deep", MAX_DEPTH));
        }
    }

    private void add(Kind kind, String text) {
        boolean single = text.length() == 1 && text.charAt(0) < SINGLES.length;
        Token token = new Token(kind, single ? SINGLES[text.charAt(0)] : text, List.of(), line, glued);
        if (token.is(",")) {
            comma = comma.line() == line && comma.glued() == glued && comma.is(",") ? comma : token;
            token = comma;
        }
        tokens.add(token);
        glued = true;
        countCell(token);
    }

    private void countCell(Token token) {
        if (open.isEmpty() || token.is(Kind.WORD) || token.is(Kind.STRING)) {
            cells = 0;
        } else if (token.is(Kind.NUMBER)) {
            cells = token.text().equals("0") || token.text().equals("1") ? cells + 1 : 0;
            if (cells > MOST_CELLS) {
                throw new SyntaxError(line, Decoder.MESSAGES.message("cells", MOST_CELLS));
            }
        }
    }

    private static String unescape(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        return Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([nrt])|(.))")
                .matcher(text)
                .replaceAll(escape -> {
                    String plain = escape.group(1) != null
                            ? Character.toString(HexFormat.fromHexDigits(escape.group(1)))
                            : escape.group(2) != null ? "\n" : escape.group(3);
                    return Matcher.quoteReplacement(plain);
                });
    }
}
