package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.check.run.DriverOutput.Event;
import foothold.app.check.run.Reply.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One process of a driver, held to the limits.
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
final class DriverProcess implements SolutionProcess {
    private static final Duration START_UP = Duration.ofSeconds(60);
    private static final Duration LAST_WORDS = Duration.ofSeconds(1);
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("out of memory|invalid (size|table|array)");

    /** How .NET begins and ends its last words. */
    private static final Pattern STACK_OVERFLOW =
            Pattern.compile("(?m)^(Stack overflow\\.|at FootholdDriver\\.Driver\\.RunAll)");

    private final Lane lane;
    private final Limits limits;
    private final boolean ofVariants;
    private final Process process;
    private final DriverOutput output = new DriverOutput();
    private final Capture prints;
    private long measuredId;
    private boolean ready;
    private boolean usable = true;
    private List<String> board = List.of();
    private int runningLine;
    private long lastMeasured = System.nanoTime();
    private CaseClock clock = new CaseClock(lastMeasured, START_UP);

    DriverProcess(List<String> command, Lane lane, List<Lane.Job> jobs, Mode mode) {
        this.lane = lane;
        this.limits = lane.limits();
        this.ofVariants = jobs.get(0).variant() > 0;
        boolean keepsPrints = mode == Mode.WATCHED || mode == Mode.SAMPLED;
        try {
            process = lane.workspace()
                    .process(command, mode)
                    .redirectOutput(keepsPrints ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw MESSAGES.error("start", String.valueOf(e.getMessage()));
        }
        Capture.READERS.execute(() -> {
            Workspace.send(input(jobs), process);
            output.drain(process.getErrorStream());
        });
        prints = new Capture(process.getInputStream());
    }

    static String input(List<Lane.Job> jobs) {
        return jobs.stream()
                .map(job -> job.variant() + " " + job.wireForm().replace('\n', ' ') + "\n")
                .collect(Collectors.joining());
    }

    @Override
    public boolean isUsable() {
        return usable;
    }

    @Override
    public Reply next() {
        try {
            while (true) {
                Event event = nextEvent();
                switch (event.word()) {
                    case "ready" -> {
                        ready = true;
                        measuredId = event.line() > 0 ? event.line() : process.pid();
                        clock = new CaseClock(event.time(), limits.time());
                    }
                    case "skipped" -> lane.workspace().noteSkippedCalls();
                    case "board" -> board = List.of(event.text().split(" "));
                    case "running" -> runningLine = event.line();
                    case "absent", "package", "syntax" -> {
                        return cannotRun(event);
                    }
                    default -> {
                        Reply reply = reply(event);
                        usable = !event.word().equals(DriverOutput.END)
                                && !EnumSet.of(Kind.EXIT, Kind.TIME, Kind.MEMORY)
                                        .contains(reply.kind());
                        return reply;
                    }
                }
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    @Override
    public Watched watch() {
        Reply reply = next();
        if (reply.kind() != Kind.TIME && reply.kind() != Kind.MEMORY) {
            finish();
        }
        close();
        // The runtime's own last words are no prints.
        return new Watched(reply, prints.text() + (reply.returned() ? output.noise() : ""), board, runningLine);
    }

    /** For the solution that is the end of the check. Among variants it is one more way to fail. */
    private Reply cannotRun(Event event) throws InterruptedException {
        if (ofVariants) {
            return reply(new Event("error", 0, event.text(), event.time()));
        }
        throw switch (event.word()) {
            case "absent" -> CompileError.noSolution();
            case "package" -> MESSAGES.error("package", event.text());
            default -> syntaxError(event);
        };
    }

    private CompileError syntaxError(Event event) {
        Source source = lane.source();
        String line = event.line() > 0 ? "\n    " + source.line(event.line()) : "";
        return new CompileError(
                language -> source.name() + ":" + event.line() + ": " + event.text() + line.stripTrailing());
    }

    /** Returns the driver's next event, or one of ours if it passes a limit first. */
    private Event nextEvent() throws InterruptedException {
        while (true) {
            boolean alive = process.isAlive();
            // A child of the solution can hold the stream open after the driver has gone.
            Event event = output.poll(alive ? ProcessTree.MEASURING_INTERVAL : LAST_WORDS);
            long now = System.nanoTime();
            if (now - lastMeasured >= ProcessTree.MEASURING_INTERVAL.toNanos()) {
                boolean tooLarge = ready
                        && ProcessTree.residentMegabytes(measuredId)
                                > limits.megabytes() + lane.program().runtimeMegabytes();
                lastMeasured = System.nanoTime();
                if (tooLarge) {
                    return new Event("memory", 0, "", now);
                }
            }
            if (event != null) {
                return event;
            }
            if (!alive) {
                return new Event(DriverOutput.END, 0, "", now - LAST_WORDS.toNanos());
            }
            clock.measure(now, () -> ProcessTree.waitsForProcessor(measuredId));
            if (clock.isOver(now)) {
                return new Event("time", 0, "", now);
            }
        }
    }

    private Reply reply(Event event) throws InterruptedException {
        Duration elapsed = clock.elapsed(event.time());
        clock = new CaseClock(event.time(), limits.time());
        if (!ready) {
            // Ctrl-C reaches the driver a moment before it reaches this thread.
            Thread.sleep(LAST_WORDS.toMillis());
            throw MESSAGES.error("start", output.noise());
        }
        if (elapsed.compareTo(limits.time()) > 0) {
            return new Reply(Kind.TIME, 0, "", elapsed);
        }
        if (event.word().equals(DriverOutput.END)) {
            return death(elapsed);
        }
        if (event.word().equals("died")) {
            return ExitStatus.reply(event.line(), elapsed);
        }
        return new Reply(Kind.valueOf(event.word().toUpperCase(Locale.ROOT)), event.line(), event.text(), elapsed);
    }

    private Reply death(Duration elapsed) throws InterruptedException {
        if (!process.waitFor(limits.time().minus(elapsed).toNanos(), TimeUnit.NANOSECONDS)) {
            return new Reply(Kind.TIME, 0, "", limits.time());
        }
        if (OUT_OF_MEMORY.matcher(output.noise()).find()) {
            return new Reply(Kind.MEMORY, 0, "", elapsed);
        }
        if (STACK_OVERFLOW.matcher(output.noise()).find()) {
            return new Reply(Kind.STACK, 0, "", elapsed);
        }
        return ExitStatus.reply(process.exitValue(), elapsed);
    }

    @Override
    public void close() {
        ProcessTree.kill(process);
    }

    @Override
    public void finish() {
        try {
            process.waitFor(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }
}
