package foothold.app.text;

import java.io.InputStream;

/**
 * A run's three streams, its language and its exit code. Results go to {@link #out}; all else goes through the methods
 * here.
 */
public final class Terminal {
    private final InputStream in;
    private final Output out;
    private final Output err;
    private final Language language;
    private final int columns;
    private int progressWidth;
    private int exitCode;

    public Terminal(InputStream in, Output out, Output err, Language language, int columns) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.language = language;
        this.columns = columns;
    }

    /** Returns a terminal whose results go elsewhere. It has an exit code of its own. */
    public Terminal writingTo(Output other) {
        return new Terminal(in, other, err, language, columns);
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

    /**
     * Makes the exit code at least {@code code}. Call it before writing anything about the failure, since any write to
     * {@link #out} may end the run.
     */
    public void raiseExitCode(int code) {
        exitCode = Math.max(exitCode, code);
    }

    public int exitCode() {
        return exitCode;
    }

    /** Writes a line to standard error, after the results so far. */
    public synchronized void tell(Message message) {
        clearProgress();
        out.flush();
        writeToErr(message.in(language) + "\n");
    }

    /** Writes a warning or an error. It may quote the user's text, so control characters in it are made harmless. */
    public void complain(Message message) {
        tell(in -> "foothold: " + Columns.printable(message.in(in)));
    }

    public boolean showsProgress() {
        return err.isTerminal();
    }

    /** Shows {@code message} in place of the last one, if standard error is a terminal. */
    public synchronized void showProgress(Message message) {
        if (showsProgress()) {
            // Only a carriage return and spaces, which old Windows consoles know too. A wrapped line would stay behind.
            String line = Columns.cut(message.in(language), columns - 1);
            int width = Columns.width(line);
            writeToErr("\r" + line + " ".repeat(Math.max(0, progressWidth - width)));
            progressWidth = width;
        }
    }

    /** Removes the progress line. Call it before writing a result. */
    public synchronized void clearProgress() {
        if (progressWidth > 0) {
            writeToErr("\r" + " ".repeat(progressWidth) + "\r");
            progressWidth = 0;
        }
    }

    private void writeToErr(String text) {
        try {
            err.write(text);
            err.flush();
        } catch (Output.Broken unheard) {
            // The results and the exit code are still wanted, and there is nowhere left to say this.
        }
    }
}
