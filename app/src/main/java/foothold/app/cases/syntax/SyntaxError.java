package foothold.app.cases.syntax;

import foothold.app.text.Message;

/** Text that cannot be read any further. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final transient Message reason;

    SyntaxError(int line, Message reason) {
        super(null, null, false, false);
        this.line = line;
        this.reason = reason;
    }

    public int line() {
        return line;
    }

    public Message reason() {
        return reason;
    }
}
