package foothold.app.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts a driver's standard error into its events and the last of all else, in bounded memory. */
final class DriverOutput {
    /** The word of the event that follows the last one. */
    static final String END = "end";

    private static final Pattern EVENT = Pattern.compile("@foothold ([a-z]+) (\\d{1,9}) (.*?)\r?", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
    private static final int LONGEST_LINE = 4 * Reply.LONGEST_TEXT + 64;
    private static final int LONGEST_NOISE = 8000;

    /** One line of the protocol, and the {@link System#nanoTime} at which it came. */
    record Event(String word, int line, String text, long time) {}

    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final StringBuilder noise = new StringBuilder();

    /** Reads {@code stream} to its end. */
    void drain(InputStream stream) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        try (stream) {
            for (int length = stream.read(chunk); length >= 0; length = stream.read(chunk)) {
                for (int i = 0; i < length; i++) {
                    if (chunk[i] == '\n') {
                        take(line.toString(UTF_8));
                        line.reset();
                    } else if (line.size() < LONGEST_LINE) {
                        line.write(chunk[i]);
                    }
                }
            }
        } catch (IOException killed) {
            // The end, as much as any other.
        }
        events.add(new Event(END, 0, "", System.nanoTime()));
    }

    private synchronized void take(String line) {
        Matcher event = EVENT.matcher(line);
        if (event.matches()) {
            events.add(new Event(
                    event.group(1), Integer.parseInt(event.group(2)), unescape(event.group(3)), System.nanoTime()));
        } else if (!line.isBlank()) {
            noise.append(line.strip()).append('\n');
            if (noise.length() > 2 * LONGEST_NOISE) {
                noise.delete(0, noise.length() - LONGEST_NOISE);
            }
        }
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "\r";
            default -> "\\\\";
        });
    }

    /** Returns the next event, or null if none comes within {@code wait}. */
    @Nullable
    Event poll(Duration wait) throws InterruptedException {
        return events.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Returns the last of what the solution and its runtime wrote. */
    synchronized String noise() {
        return noise.toString().strip();
    }
}
