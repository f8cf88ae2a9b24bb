package foothold.app.check.run;

/** How a driver runs its cases. It finds the name in the variable {@code FOOTHOLD_MODE}. */
public enum Mode {
    /** As the judge does. */
    PLAIN,
    /** What the solution prints is kept, and the board is reported as the solution left it. */
    WATCHED,
    /** As {@link #WATCHED}, and after half a second the line that is running is reported. */
    SAMPLED,
    /** With half of the usual stack. */
    HALF_STACK;

    boolean keepsPrints() {
        return this == WATCHED || this == SAMPLED;
    }
}
