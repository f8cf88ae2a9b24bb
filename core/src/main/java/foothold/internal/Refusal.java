package foothold.internal;

import foothold.grid.InvalidCaseException;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** An invalid case, worded by {@code refusals.properties}. It keeps the bundle's keys out of the exported API. */
public final class Refusal extends InvalidCaseException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final String[] arguments;

    /** Numbers are shown as they were typed, with no grouping. */
    public Refusal(String key, Object... arguments) {
        this.key = key;
        this.arguments = new String[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            this.arguments[i] = arguments[i].toString();
        }
    }

    @Override
    public String getMessage(Locale locale) {
        // Asking for a locale that has no bundle would fall back to the machine's own language.
        Locale language = locale.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ROOT;
        String pattern =
                ResourceBundle.getBundle("foothold.internal.refusals", language).getString(key);
        return new MessageFormat(pattern.replace("'", "''"), language).format(arguments);
    }
}
