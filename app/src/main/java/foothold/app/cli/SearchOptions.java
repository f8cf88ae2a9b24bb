package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.text.Message;
import foothold.app.text.Terminal;
import foothold.platforms.Bounds;
import foothold.platforms.PlatformSolver;
import foothold.platforms.Progress;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The budget of a platform search, and how its progress is shown. */
final class SearchOptions {
    /** Work that ends sooner shows no progress. */
    static final Duration QUIET = Duration.ofMillis(400);

    private static final int MAX_THREADS = 256;

    @Option(names = "--timeout", paramLabel = "SECONDS")
    double timeout = 60;

    @Option(names = "--memory", paramLabel = "MB")
    @Nullable
    Long memory;

    @Option(names = "--threads", paramLabel = "N")
    @Nullable
    Integer threads;

    /** Returns {@code method} with this budget, showing its progress on {@code terminal}. */
    PlatformSolver applyTo(PlatformSolver method, Terminal terminal) {
        PlatformSolver solver = method.withProgress(progress -> show(progress, terminal));
        solver = timeLimit(timeout).map(solver::withTimeout).orElse(solver);
        if (memory != null) {
            // The rest of the heap is for the input and the collector.
            long most = (Runtime.getRuntime().maxMemory() >> 20) * 3 / 4;
            if (memory < 1 || memory > most) {
                throw MESSAGES.error(memory < 1 ? "memory.small" : "memory.large", memory, most);
            }
            solver = solver.withMemory(memory << 20);
        }
        if (threads != null) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw MESSAGES.error("threads.range", threads, MAX_THREADS);
            }
            solver = solver.withThreads(threads);
        }
        return solver;
    }

    /** Returns the limit that {@code --timeout} gives, which is none for 0. */
    static Optional<Duration> timeLimit(double seconds) {
        if (!(seconds >= 0)) {
            throw MESSAGES.error("timeout.range", seconds);
        }
        return seconds > 0 ? Optional.of(Duration.ofNanos((long) (seconds * 1e9))) : Optional.empty();
    }

    private static void show(Progress progress, Terminal terminal) {
        if (progress.elapsed().compareTo(QUIET) > 0) {
            terminal.out().flush(); // earlier answers should not wait for a long search
            double seconds = progress.elapsed().toNanos() / 1e9;
            long speed = (long) (progress.nodes() / seconds);
            terminal.showProgress(
                    MESSAGES.message("progress", seconds, progress.nodes(), speed, proved(progress.bounds())));
        }
    }

    /** Returns the sentence for a search that time or Ctrl-C has just stopped, with only {@code bounds} proved. */
    static Message stopped(Bounds bounds) {
        return MESSAGES.message(Thread.currentThread().isInterrupted() ? "interrupted" : "unproved", proved(bounds));
    }

    private static Message proved(Bounds bounds) {
        return bounds.winner()
                .map(winner -> MESSAGES.message("bounds.winner", winner, bounds.minLength(), bounds.maxLength()))
                .orElseGet(() -> MESSAGES.message("bounds.open", bounds.minLength(), bounds.maxLength()));
    }
}
