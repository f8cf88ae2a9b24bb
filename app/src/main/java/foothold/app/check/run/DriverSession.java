package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.check.run.Reply.Kind;
import foothold.app.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Follows one run of a driver. A subclass starts it, brings its events and holds it to the limits.
 *
 * <p>The protocol is the same in every language. The driver first reads all of its standard input, so a solution that
 * reads finds the end. Each line is a variant's number, 0 for the solution itself, and then a case in the plain form, on one line. Standard
 * output is the solution's own. On standard error the driver writes a line feed and then
 * {@code @foothold WORD NUMBER TEXT}, with backslash escapes in the text. The number is a line of the source, or 0. The
 * words are:
 *
 * <ul>
 *   <li>{@code ready}, before any of the solution runs, with the id of the process that will run it, or 0 for its own;
 *   <li>for each case, the name of a {@link Kind}, or {@code died} with the exit code of the case's own process;
 *   <li>{@code skipped}, when it has left out the file's own calls of {@code solution};
 *   <li>{@code board} and {@code running}, where the {@link Mode} asks for them;
 *   <li>in place of a reply, {@code syntax}, {@code absent} (there is no such function) or {@code package} (one that the
 *       judge has is not installed).
 * </ul>
 */
public abstract class DriverSession implements SolutionProcess {
    /** The note for a file whose driver said {@code skipped}. */
    public static final Message SKIPPED_CALLS = MESSAGES.message("skipped");

    private static final Set<Kind> LAST_REPLIES = Set.of(Kind.EXIT, Kind.TIME, Kind.MEMORY);

    private final Source source;
    private final boolean ofVariants;
    private boolean usable = true;
    private List<String> board = List.of();
    private int runningLine;

    protected DriverSession(Source source, List<Job> jobs) {
        this.source = source;
        this.ofVariants = jobs.get(0).variant() > 0;
    }

    /** Waits for the driver's next event, and gives {@code time} or {@code memory} if it passes a limit first. */
    protected abstract DriverEvent nextEvent() throws InterruptedException;

    /** Starts the first case's clock. */
    protected abstract void ready(DriverEvent event);

    protected abstract void noteSkippedCalls();

    /** Turns the event that ends a case into its reply, and starts the next case's clock. */
    protected abstract Reply reply(DriverEvent event) throws InterruptedException;

    /** Returns what the solution printed, once this is closed. */
    protected abstract String prints(Reply reply);

    /** Returns the reply of an event whose word is a {@link Kind}. */
    protected static Reply named(DriverEvent event, Duration elapsed) {
        return new Reply(Kind.valueOf(event.word().toUpperCase(Locale.ROOT)), event.line(), event.text(), elapsed);
    }

    @Override
    public final boolean isUsable() {
        return usable;
    }

    @Override
    public final Reply next() {
        try {
            while (true) {
                DriverEvent event = nextEvent();
                switch (event.word()) {
                    case "ready" -> ready(event);
                    case "skipped" -> noteSkippedCalls();
                    case "board" -> board = List.of(event.text().split(" "));
                    case "running" -> runningLine = event.line();
                    case "absent", "package", "syntax" -> {
                        return cannotRun(event);
                    }
                    default -> {
                        Reply reply = reply(event);
                        usable = !event.word().equals(DriverEvent.END) && !LAST_REPLIES.contains(reply.kind());
                        return reply;
                    }
                }
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    @Override
    public final Watched watch() {
        Reply reply = next();
        if (!reply.isExhaustion()) {
            finish();
        }
        close();
        return new Watched(reply, prints(reply), board, runningLine);
    }

    /** For the solution that is the end of the check. Among variants it is one more way to fail. */
    private Reply cannotRun(DriverEvent event) throws InterruptedException {
        if (ofVariants) {
            return reply(new DriverEvent("error", 0, event.text(), event.time()));
        }
        throw switch (event.word()) {
            case "absent" -> CompileError.noSolution();
            case "package" -> MESSAGES.error("package", event.text());
            default -> syntaxError(event);
        };
    }

    private CompileError syntaxError(DriverEvent event) {
        String line = event.line() > 0 ? "\n    " + source.line(event.line()) : "";
        return new CompileError(
                language -> source.name() + ":" + event.line() + ": " + event.text() + line.stripTrailing());
    }
}
