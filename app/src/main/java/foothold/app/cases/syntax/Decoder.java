package foothold.app.cases.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import foothold.app.text.Bundle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/**
 * Turns input into lines of plain characters, and never waits for more than the line asked for. It reads UTF-8, UTF-16
 * and CP949, and any line ends.
 */
public final class Decoder {
    static final Bundle MESSAGES = new Bundle("foothold.app.cases.syntax.messages");

    private static final String RARE_LINE_ENDS = "\u000B\u0085\u2028\u2029";
    private static final int SAMPLE = 512;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char FULL_WIDTH_OFFSET = 0xFEE0;

    /** The input failed while it was being read. */
    public static final class Unreadable extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Unreadable(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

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
    private boolean ended;
    private int number;
    private long characters, controls;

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

    /** Returns a whole file's text unchanged, with its byte order mark if it has one. */
    public static String verbatim(byte[] file) {
        Charset charset = charsetOf(Arrays.copyOf(file, SAMPLE), Math.min(file.length, SAMPLE));
        return charset.equals(ISO_8859_1) ? decode(file) : new String(file, charset);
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

    /** Returns the next line, or {@link Line#NONE}. After refusing a line that is too long, it goes on behind it. */
    public Line next() {
        number++;
        if (!parts.isEmpty()) {
            return nextPart();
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
            if (!skipping) {
                skipping = true; // and so it stays if there is no room
                Room.require(text.length() + position - from, 0);
                skipping = false;
                text.append(buffer, from, position - from);
            }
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
        return text.isEmpty() ? Line.NONE : line(text.toString());
    }

    private boolean skip(char expected) {
        boolean isNext = (position < end || refill()) && buffer[position] == expected;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private boolean refill() {
        try {
            position = 0;
            end = ended ? 0 : Math.max(0, reader.read(buffer));
            ended = end == 0; // a terminal would wait for more after its end
            return !ended;
        } catch (IOException failure) {
            throw new Unreadable(failure);
        }
    }

    /** Returns whether what was read so far has too many control characters to be text. */
    public boolean isBinary() {
        return controls > characters / 25;
    }

    private Line line(String text) {
        characters += text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > '~' || (c < ' ' && c != '\t')) {
                split(undecoded ? decode(text.getBytes(ISO_8859_1)) : text);
                return nextPart();
            }
        }
        return Line.of(number, text);
    }

    private Line nextPart() {
        String text = plain(parts.remove());
        controls += text.chars().filter(c -> c < ' ' && c != '\t').count();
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
