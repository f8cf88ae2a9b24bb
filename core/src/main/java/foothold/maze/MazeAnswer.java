package foothold.maze;

/** A maze's first walk, or the reason that it has none. */
public sealed interface MazeAnswer permits Walk, NoWalk {
    /**
     * Returns the answer as the judge wants it: the walk's letters, or {@code impossible}.
     *
     * @throws foothold.grid.InvalidCaseException if there are more than 2,000,000,000 letters
     */
    String text();

    /**
     * Returns the answer in short: runs such as {@code d3 l2 (rl)499 r u}, or {@code impossible}. Runs are parted by
     * one space. A letter has a count unless that is 1; a pair has brackets and always a count.
     */
    String compact();
}
