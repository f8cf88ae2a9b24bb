package foothold.app.check.run;

import static foothold.app.check.run.Runner.MESSAGES;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A temporary folder, and the processes that run in it. Their files go by short relative names, so that no tool
 * meets the characters of the user's paths.
 */
final class Workspace implements AutoCloseable {
    private static final int TOOL_SECONDS = 300;
    private static final int LONGEST_OUTPUT = 1 << 22;
    private static final int DELETE_ATTEMPTS = 20;

    /** Each of these would change a stack size or a search path from the judge's. */
    private static final List<String> UNWANTED_VARIABLES = List.of(
            "JAVA_TOOL_OPTIONS",
            "_JAVA_OPTIONS",
            "JDK_JAVA_OPTIONS",
            "NODE_OPTIONS",
            "PYTHONINSPECT",
            "PYTHONOPTIMIZE");

    /** How a tool ended, and what it wrote, up to a limit. */
    record Finished(boolean succeeded, String output) {}

    private final Path folder;
    private final Executables executables;
    private volatile boolean skippedCalls;

    Workspace(Executables executables) {
        this.executables = executables;
        try {
            folder = Files.createTempDirectory("foothold-").toAbsolutePath();
        } catch (IOException e) {
            throw MESSAGES.error("workspace", System.getProperty("java.io.tmpdir"));
        }
    }

    Executables executables() {
        return executables;
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    /** Notes that a driver has left out the file's own calls of {@code solution}. */
    void noteSkippedCalls() {
        skippedCalls = true;
    }

    boolean sawSkippedCalls() {
        return skippedCalls;
    }

    void write(String name, String text) {
        try {
            Files.createDirectories(resolve(name).resolveSibling(""));
            Files.write(resolve(name), text.getBytes(UTF_8));
        } catch (IOException e) {
            throw MESSAGES.error("workspace", folder);
        }
    }

    /** Writes a driver under its own name. */
    void copy(String driver) {
        write(driver, resource(driver));
    }

    /** Returns the text of a driver. */
    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Workspace.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ProcessBuilder process(List<String> command, Mode mode) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        UNWANTED_VARIABLES.forEach(environment::remove);
        List.of("TMPDIR", "TMP", "TEMP").forEach(name -> environment.put(name, folder.toString()));
        environment.put("FOOTHOLD_MODE", mode.name());
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("PYTHONHASHSEED", "0");
        environment.put("UBSAN_OPTIONS", "print_stacktrace=1");
        environment.put("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:color=never");
        environment.put("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"); // .NET does not start without ICU otherwise
        environment.put("DOTNET_EnableWriteXorExecute", "0"); // which slows the start of each fresh copy
        environment.put("DOTNET_EnableDiagnostics", "0");
        return builder;
    }

    /** Runs a tool to its end. One that cannot start, or takes minutes, has not succeeded. */
    Finished run(List<String> command) {
        return run(command, Map.of());
    }

    Finished run(List<String> command, Map<String, String> variables) {
        ProcessBuilder builder = process(command, Mode.PLAIN).redirectErrorStream(true);
        builder.environment().putAll(variables);
        return run(builder, "", TOOL_SECONDS);
    }

    /** Runs a solution for at most {@code seconds}, and keeps only its standard error. */
    Finished run(String program, Mode mode, String input, int seconds) {
        return run(process(List.of(program), mode).redirectOutput(ProcessBuilder.Redirect.DISCARD), input, seconds);
    }

    private Finished run(ProcessBuilder builder, String input, int seconds) {
        try {
            Path log = Files.createTempFile(folder, "tool", ".log");
            Process tool = (builder.redirectErrorStream()
                            ? builder.redirectOutput(log.toFile())
                            : builder.redirectError(log.toFile()))
                    .start();
            try {
                send(input, tool);
                boolean succeeded = tool.waitFor(seconds, TimeUnit.SECONDS) && tool.exitValue() == 0;
                try (InputStream output = Files.newInputStream(log)) {
                    // A compiler's first words matter, and a sanitizer's come after all that the solution printed.
                    output.skipNBytes(
                            builder.redirectErrorStream() ? 0 : Math.max(0, Files.size(log) - LONGEST_OUTPUT));
                    return new Finished(succeeded, new String(output.readNBytes(LONGEST_OUTPUT), UTF_8));
                }
            } finally {
                ProcessTree.kill(tool);
            }
        } catch (IOException e) {
            return new Finished(false, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** Writes all of a process's standard input. */
    static void send(String input, Process process) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        } catch (IOException endedEarly) {
            // Its exit code and its output say why.
        }
    }

    @Override
    public void close() {
        ProcessTree.killOrphans("TMPDIR=" + folder);
        // Windows keeps a program's file locked for a moment after it ends.
        for (int attempt = 0; attempt < DELETE_ATTEMPTS && !delete(); attempt++) {
            try {
                Thread.sleep(50);
            } catch (InterruptedException alreadyEnding) {
                // The folder must still go.
            }
        }
    }

    private boolean delete() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
            return true;
        } catch (IOException | UncheckedIOException locked) {
            return !Files.exists(folder);
        }
    }
}
