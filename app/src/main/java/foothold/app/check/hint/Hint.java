package foothold.app.check.hint;

import foothold.app.text.Message;
import java.util.List;

/** How the search for the faulty line ended. */
public sealed interface Hint {
    /**
     * An edit with which the solution passed every case.
     *
     * @param lines counted from 1: those that it changes, or the two between which it adds
     * @param isMissing whether it only adds
     * @param diff unified, against the user's own file
     */
    record Found(List<Integer> lines, boolean isMissing, String diff, int cases) implements Hint {}

    /** There is none, or the search was not made or not finished. */
    record None(Message reason, boolean wasSkipped) implements Hint {}
}
