package foothold.app.text;

import java.io.InputStream;

/** A run's three streams and its language. Results go to {@link #out}; all else goes through the methods here. */
public final class Terminal {
    private final InputStream in;
    private final Output out;
    private final Output err;
    private final Language language;
    private final int columns;
    private int progressWidth;

    public Terminal(InputStream in, Output out, Output err, Language language, int columns) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.language = language;
        this.columns = columns;
    }

    public InputStream in() {
        return in;
    }

    public Output out() {
        return out;
    }

    public Language language() {
        return language;
    }

    /** Returns the width to wrap text to. */
    public int columns() {
        return columns;
    }

    /** Writes a line to standard error, after the results so far. */
    public synchronized void tell(Message message) {
        clearProgress();
        out.flush();
        err.line(message.in(language));
        err.flush();
    }

    /** Writes a warning or an error. It may quote the user's text, so control characters in it are made harmless. */
    public void complain(Message message) {
        tell(in -> "foothold: " + Columns.printable(message.in(in)));
    }

    /** Shows {@code message} in place of the last one, if standard error is a terminal. */
    public synchronized void showProgress(Message message) {
        if (err.isTerminal()) {
            // Only a carriage return and spaces, which old Windows consoles know too. A wrapped line would stay behind.
            String line = Columns.cut(message.in(language), columns - 1);
            int width = Columns.width(line);
            err.write("\r" + line + " ".repeat(Math.max(0, progressWidth - width)));
            err.flush();
            progressWidth = width;
        }
    }

    /** Removes the progress line. Call it before writing a result. */
    public synchronized void clearProgress() {
        if (progressWidth > 0) {
            err.write("\r" + " ".repeat(progressWidth) + "\r");
            err.flush();
            progressWidth = 0;
        }
    }
}
