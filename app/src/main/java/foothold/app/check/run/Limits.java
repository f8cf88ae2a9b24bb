package foothold.app.check.run;

import java.time.Duration;

/** What a solution may spend on one case. */
public record Limits(Duration time, long megabytes) {
    /** The judge's time. Its memory is not published, so this is more than any accepted solution is likely to take. */
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(10), 2048);

    /** Returns these limits with at most {@code most} time. */
    public Limits within(Duration most) {
        return most.compareTo(time) < 0 ? new Limits(most, megabytes) : this;
    }

    public double seconds() {
        return time.toNanos() / 1e9;
    }
}
