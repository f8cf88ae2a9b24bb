package foothold.app.check.hint;

import foothold.app.text.Message;
import java.util.List;
import java.util.stream.Collectors;

/** How the search for the faulty line ended. */
public sealed interface Hint {
    /** Says where to look, or why that is not known. It never gives the edit away. */
    Message words();

    /**
     * An edit with which the solution passed every case.
     *
     * @param lines counted from 1: those that it changes, or the two between which it adds
     * @param isMissing whether it only adds
     * @param diff unified, against the user's own file
     */
    record Found(List<Integer> lines, boolean isMissing, String diff, int cases) implements Hint {
        @Override
        public Message words() {
            return HintSearch.MESSAGES.message(
                    isMissing ? "found.missing" : "found.lines",
                    lines.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                    lines.size(),
                    lines.get(0),
                    lines.get(lines.size() - 1));
        }
    }

    /** There is none, or the search was not made or not finished. */
    record None(Message reason, boolean wasSkipped) implements Hint {
        @Override
        public Message words() {
            return reason;
        }
    }
}
