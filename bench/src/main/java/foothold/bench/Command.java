package foothold.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A whole process to time. One that ends otherwise than expected ends the benchmark. */
final class Command {
    private final ProcessBuilder builder;
    private int exitCode;

    Command(List<String> words) {
        builder = new ProcessBuilder(words).redirectError(Redirect.INHERIT);
    }

    /** Returns a run of the launcher. */
    static Command foothold(String... arguments) {
        List<String> words = new ArrayList<>(List.of("./foothold"));
        words.addAll(List.of(arguments));
        return new Command(words);
    }

    Command withHeap(int megabytes) {
        builder.environment().put("JAVA_OPTS", "-Xmx" + megabytes + "m");
        return this;
    }

    Command quiet() {
        builder.redirectError(Redirect.DISCARD);
        return this;
    }

    Command endingWith(int code) {
        exitCode = code;
        return this;
    }

    /** Runs the command with its output discarded, and returns the time that it took. */
    double seconds() throws IOException, InterruptedException {
        long start = System.nanoTime();
        finish(builder.redirectOutput(Redirect.DISCARD).start());
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs the command and returns its output. */
    String output() throws IOException, InterruptedException {
        Process process = builder.redirectOutput(Redirect.PIPE).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        finish(process);
        return output;
    }

    private void finish(Process process) throws IOException, InterruptedException {
        if (process.waitFor() != exitCode) {
            throw new IOException(builder.command() + " ended with exit code " + process.exitValue());
        }
    }
}
