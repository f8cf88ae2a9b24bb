package foothold.app.cases.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import foothold.app.text.Bundle;
import foothold.app.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Turns input into lines of plain characters, and never waits for more than the line asked for. It reads UTF-8, UTF-16
 * and CP949, and any line ends.
 */
public final class Decoder {
    /** The most characters in one case, or in any input but JSON Lines. */
    public static final int LIMIT = 64 << 20;

    static final Bundle MESSAGES = new Bundle("foothold.app.cases.syntax.messages");

    private static final String RARE_LINE_ENDS = "\u000B\u0085\u2028\u2029";
    private static final int SAMPLE = 512;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char FULL_WIDTH_OFFSET = 0xFEE0;

    private final Reader reader;

    /** Whether each character is still a byte. The encoding is then chosen line by line, as no stream declares it. */
    private final boolean undecoded;

    /** What is left of a line that turned out, once decoded, to hold line ends of Unicode's own. */
    private final Queue<String> parts = new ArrayDeque<>();

    private final char[] buffer = new char[1 << 13];
    private int position;
    private int end;
    private boolean afterReturn;
    private boolean skipping;
    private int number;

    private Decoder(Reader reader, boolean undecoded) {
        this.reader = reader;
        this.undecoded = undecoded;
    }

    public static Decoder of(String text) {
        return new Decoder(new StringReader(text), false);
    }

    public static Decoder of(InputStream in) throws IOException {
        byte[] sample = new byte[SAMPLE];
        int size = 0;
        for (int read = 0; read >= 0 && size < 2; size += Math.max(0, read)) {
            read = in.read(sample, size, SAMPLE - size);
        }
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(sample, 0, size), in);
        Charset charset = charsetOf(sample, size);
        return new Decoder(new InputStreamReader(whole, charset), charset.equals(ISO_8859_1));
    }

    /** Returns a whole file's text without its byte order mark, and otherwise unchanged, as a compiler must see it. */
    public static String verbatim(byte[] file) {
        Charset charset = charsetOf(Arrays.copyOf(file, SAMPLE), Math.min(file.length, SAMPLE));
        String text = charset.equals(ISO_8859_1) ? decode(file) : new String(file, charset);
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    private static Charset charsetOf(byte[] sample, int size) {
        int[] zeros = new int[2];
        for (int i = 0; i < size; i++) {
            zeros[i % 2] += sample[i] == 0 ? 1 : 0;
        }
        char first = ByteBuffer.wrap(sample).getChar();
        if (Character.reverseBytes(first) == BYTE_ORDER_MARK || zeros[1] > 4 * zeros[0] + size / 8) {
            return UTF_16LE;
        }
        return first == BYTE_ORDER_MARK || zeros[0] > 4 * zeros[1] + size / 8 ? UTF_16BE : ISO_8859_1;
    }

    /** Returns the number of the line last asked for. */
    public int lineNumber() {
        return number;
    }

    /**
     * Returns the next line, or null at the end.
     *
     * @throws UserError if the line is past the limit; the next call goes on after it
     */
    public @Nullable Line next() throws IOException {
        number++;
        if (!parts.isEmpty()) {
            return Line.of(number, plain(parts.remove()));
        }
        // CR CR LF is one line end: Windows makes it of a CR LF that is written as text.
        if (afterReturn && !skip('\n') && skip('\r') && !skip('\n')) {
            return line("");
        }
        afterReturn = false;
        StringBuilder text = new StringBuilder();
        while (position < end || refill()) {
            int from = position;
            while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            if (text.length() + position - from > LIMIT) {
                skipping = true;
                throw tooLarge();
            }
            text.append(buffer, from, skipping ? 0 : position - from);
            if (position < end) {
                afterReturn = buffer[position++] == '\r';
                if (!skipping) {
                    return line(text.toString());
                }
                skipping = false;
                number--;
                return next();
            }
        }
        return text.isEmpty() ? null : line(text.toString());
    }

    public static UserError tooLarge() {
        return MESSAGES.error("large", LIMIT >> 20);
    }

    private boolean skip(char expected) throws IOException {
        boolean isNext = (position < end || refill()) && buffer[position] == expected;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private boolean refill() throws IOException {
        position = 0;
        end = Math.max(0, reader.read(buffer));
        return end > 0;
    }

    private Line line(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > '~' || (c < ' ' && c != '\t')) {
                split(undecoded ? decode(text.getBytes(ISO_8859_1)) : text);
                return Line.of(number, plain(parts.remove()));
            }
        }
        return Line.of(number, text);
    }

    /** JSON allows these line ends in a string, where they end nothing. */
    private void split(String text) {
        Quotes quotes = new Quotes(text);
        int from = 0;
        for (int at = 0; at < text.length(); at = Math.max(at + 1, quotes.endOf(at))) {
            if (RARE_LINE_ENDS.indexOf(text.charAt(at)) >= 0) {
                parts.add(text.substring(from, at));
                from = at + 1;
            }
        }
        parts.add(text.substring(from));
    }

    private static String decode(byte[] bytes) {
        for (String name : List.of(UTF_8.name(), "x-windows-949")) {
            try {
                return Charset.forName(name)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
            } catch (CharacterCodingException notThisOne) {
                // Try the next.
            }
        }
        return new String(bytes, Charset.forName("windows-1252"));
    }

    /** Folds what only looks different. NFKC would be too much: it makes 10 to the 9th into 109. */
    static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        String uncoloured = text.replaceAll("\\e\\[[0-9;]*[A-Za-z]|\\x1A", "");
        Normalizer.normalize(uncoloured, Normalizer.Form.NFC).chars().forEach(c -> {
            if (Character.isSpaceChar(c) || c == '\f') {
                plain.append(' ');
            } else if (c >= '！' && c <= '～' && c != '＂') {
                plain.append((char) (c - FULL_WIDTH_OFFSET));
            } else if (c == '−' || c == '–') {
                plain.append('-');
            } else if (c == '│' || c == '┃') {
                plain.append('|');
            } else if (c == '…') {
                plain.append("...");
            } else if (Character.getType(c) != Character.FORMAT) {
                plain.append((char) c);
            }
        });
        return plain.toString();
    }
}
