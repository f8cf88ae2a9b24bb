package foothold.app.cases;

import java.util.Locale;

/** One of the two problems. */
public enum Problem {
    PLATFORMS,
    MAZE;

    /** Returns the name used in JSON and on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
