package foothold.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A whole process to time. One that ends otherwise than expected ends the benchmark. */
final class Command {
    private final ProcessBuilder builder;
    private Set<Integer> exitCodes = Set.of(0);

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
        exitCodes = Set.of(code);
        return this;
    }

    Command orEndingWith(int code) {
        exitCodes = Set.of(0, code);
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
        if (!exitCodes.contains(process.waitFor())) {
            throw new IOException(builder.command() + " ended with exit code " + process.exitValue());
        }
    }
}
