package foothold.app.text;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Standard output or standard error. It is buffered, and a failed write throws {@link Broken}. */
public final class Output extends Writer {
    /** The reader has gone, or the disk is full. It ends the run from wherever it is thrown. */
    public static final class Broken extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Broken(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Returns the system's own words. */
        public String reason() {
            return String.valueOf(getMessage());
        }
    }

    private final Writer writer;
    private final Charset charset;
    private final boolean terminal;
    private final boolean coloured;

    private Output(OutputStream stream, Charset charset, boolean terminal, boolean coloured) {
        this.writer = new BufferedWriter(new OutputStreamWriter(stream, charset), 1 << 16);
        this.charset = charset;
        this.terminal = terminal;
        this.coloured = coloured;
    }

    /** Returns an output to a file or a pipe: UTF-8, with no colour. */
    public static Output redirected(OutputStream stream) {
        return new Output(stream, StandardCharsets.UTF_8, false, false);
    }

    /** Returns an output to a terminal, in that terminal's encoding. */
    public static Output terminal(OutputStream stream, Charset charset, boolean coloured) {
        return new Output(stream, charset, true, coloured);
    }

    public boolean isTerminal() {
        return terminal;
    }

    /** Returns whether ANSI colours may be written. */
    public boolean isColoured() {
        return coloured;
    }

    /** Returns whether the encoding has every character of {@code text}. */
    public boolean canShow(String text) {
        return charset.newEncoder().canEncode(text);
    }

    /** Writes {@code text} and a line feed. */
    public void line(String text) {
        write(text);
        write("\n");
    }

    @Override
    public void write(String text) {
        try {
            writer.write(text);
        } catch (IOException e) {
            throw new Broken(e);
        }
    }

    @Override
    public void write(char[] text, int offset, int length) {
        try {
            writer.write(text, offset, length);
        } catch (IOException e) {
            throw new Broken(e);
        }
    }

    @Override
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new Broken(e);
        }
    }

    /** Only flushes, since the stream belongs to the process. */
    @Override
    public void close() {
        flush();
    }
}
