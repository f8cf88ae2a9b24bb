package foothold.platforms;

import java.time.Duration;

/**
 * A report from a running search.
 *
 * @param elapsed the time since it began
 * @param nodes the positions that it has visited
 * @param bounds what it has proved
 */
public record Progress(Duration elapsed, long nodes, Bounds bounds) {}
