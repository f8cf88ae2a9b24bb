package foothold.site;

import java.util.Locale;

/** A language that a browser can run. */
enum Interpreter {
    PYTHON("py", 3),
    JAVASCRIPT("js", 2);

    final String extension;

    /** Its clock runs this many times slower, which is more than it loses against an installed runtime. */
    final int slowness;

    Interpreter(String extension, int slowness) {
        this.extension = extension;
        this.slowness = slowness;
    }

    /** Returns its toolchain's name. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
