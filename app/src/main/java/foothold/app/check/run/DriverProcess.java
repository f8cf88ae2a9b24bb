package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;

import foothold.app.check.run.DriverOutput.Event;
import foothold.app.check.run.Reply.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * One process of a driver, held to the limits.
 *
 * <p>The protocol is the same in every language. The driver first reads all of its standard input, so a solution that
 * reads finds the end. Each line is a case, as numbers: a maze's seven, or a board's height and width, its cells, aloc
 * and bloc. Standard output is thrown away. On standard error the driver writes a line feed and then
 * {@code @foothold WORD LINE TEXT}, with backslash escapes in the text. The words are:
 *
 * <ul>
 *   <li>{@code ready}, once, before any of the solution runs;
 *   <li>for each case, the name of a {@link Kind};
 *   <li>{@code skipped}, when it has left out the file's own calls of {@code solution};
 *   <li>{@code syntax}, {@code absent} (there is no such function) or {@code package} (one that the judge has is not
 *       installed), when no case can run.
 * </ul>
 */
final class DriverProcess implements AutoCloseable {
    private static final Duration START_UP = Duration.ofSeconds(60);
    private static final Duration LAST_WORDS = Duration.ofSeconds(1);
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("out of memory|invalid (size|table|array)");
    private static final Executor READERS = Executors.newCachedThreadPool(task -> {
        Thread reader = new Thread(task, "foothold-driver");
        reader.setDaemon(true);
        return reader;
    });

    private final Source source;
    private final Limits limits;
    private final long mostMegabytes;
    private final Process process;
    private final DriverOutput output = new DriverOutput();
    private boolean ready;
    private boolean skippedCalls;
    private long lastMeasured = System.nanoTime();
    private CaseClock clock = new CaseClock(lastMeasured, START_UP);

    DriverProcess(Source source, Program program, Workspace workspace, List<String> cases, Limits limits) {
        this.source = source;
        this.limits = limits;
        this.mostMegabytes = limits.megabytes() + program.runtimeMegabytes();
        try {
            process = workspace
                    .process(program.command(limits))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw MESSAGES.error("start", String.valueOf(e.getMessage()));
        }
        READERS.execute(() -> {
            Workspace.send(String.join("\n", cases) + "\n", process);
            output.drain(process.getErrorStream());
        });
    }

    boolean skippedCalls() {
        return skippedCalls;
    }

    /** Waits for the next case's reply. Unless the solution returned, the process is of no more use. */
    Reply next() {
        try {
            while (true) {
                Event event = nextEvent();
                switch (event.word()) {
                    case "ready" -> {
                        ready = true;
                        clock = new CaseClock(event.time(), limits.time());
                    }
                    case "skipped" -> skippedCalls = true;
                    case "absent" -> throw CompileError.noSolution();
                    case "package" -> throw MESSAGES.error("package", event.text());
                    case "syntax" -> throw syntaxError(event);
                    default -> {
                        return reply(event);
                    }
                }
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    private CompileError syntaxError(Event event) {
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
                boolean tooLarge = ready && ProcessTree.residentMegabytes(process) > mostMegabytes;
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
            clock.measure(now, () -> ProcessTree.waitsForProcessor(process.toHandle()));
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
        return new Reply(Kind.valueOf(event.word().toUpperCase(Locale.ROOT)), event.line(), event.text(), elapsed);
    }

    private Reply death(Duration elapsed) throws InterruptedException {
        if (!process.waitFor(limits.time().minus(elapsed).toNanos(), TimeUnit.NANOSECONDS)) {
            return new Reply(Kind.TIME, 0, "", limits.time());
        }
        if (OUT_OF_MEMORY.matcher(output.noise()).find()) {
            return new Reply(Kind.MEMORY, 0, "", elapsed);
        }
        return ExitStatus.reply(process.exitValue(), elapsed);
    }

    @Override
    public void close() {
        ProcessTree.kill(process);
    }

    /** Lets a driver that has answered all of its cases end by itself, which costs less than finding its children. */
    void finish() {
        try {
            process.waitFor(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }
}
