package foothold.app.check.run;

import foothold.app.text.Language;
import foothold.app.text.Message;
import java.util.stream.Collectors;

/** The solution does not compile, or has no function that the judge could call. */
public final class CompileError extends RuntimeException implements Message {
    private static final long serialVersionUID = 1;
    private static final int MOST_LINES = 20;

    private final transient Message words;

    CompileError(Message words) {
        super(null, null, false, false);
        this.words = words;
    }

    /** Returns the start of a compiler's output, since later errors mostly follow from the first. */
    static CompileError of(String output) {
        String start = output.strip().lines().limit(MOST_LINES).collect(Collectors.joining("\n"));
        return new CompileError(language -> start);
    }

    public static CompileError noSolution() {
        return new CompileError(Runner.MESSAGES.message("absent"));
    }

    @Override
    public String in(Language language) {
        return words.in(language);
    }
}
