package foothold.grid;

import java.util.Locale;

/** A case breaks its problem's rules or passes a limit. The message is one sentence that names the value at fault. */
public abstract class InvalidCaseException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** For the library's own use. */
    protected InvalidCaseException() {}

    /** Returns the message in Korean for a Korean locale, and in English for any other. */
    public abstract String getMessage(Locale locale);

    /** Returns the message in English. */
    @Override
    public final String getMessage() {
        return getMessage(Locale.ENGLISH);
    }
}
