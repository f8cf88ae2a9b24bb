package foothold.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs commands in a folder as a user would type them, under the C locale and with the JDK that runs the tests. */
record Shell(Path folder, Map<String, String> variables) {
    /** What a command left. */
    record Ending(int exitCode, String out, String err) {}

    private static final int PATIENCE_MINUTES = 5;

    static Shell in(Path folder) {
        return new Shell(folder, Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
    }

    Shell with(String name, String value) {
        Map<String, String> more = new HashMap<>(variables);
        more.put(name, value);
        return new Shell(folder, more);
    }

    Shell cd(String path) {
        return new Shell(folder.resolve(path), variables);
    }

    ProcessBuilder command(String line) {
        ProcessBuilder command = new ProcessBuilder("bash", "-c", line).directory(folder.toFile());
        command.environment().putAll(variables);
        return command;
    }

    Ending run(String line) throws IOException, InterruptedException {
        return finish(command(line));
    }

    /** Runs any command to its end, with nothing to read. */
    static Ending finish(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("foothold", ".out");
        Path err = Files.createTempFile("foothold", ".err");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", command.command())
                    .isTrue();
            return new Ending(process.exitValue(), text(out), text(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** Java's own warnings are in the system's encoding, which a strict reading would refuse. */
    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    /** Returns the standard output of a command that must succeed. */
    String output(String line) throws IOException, InterruptedException {
        Ending ending = run(line);
        assertThat(ending.exitCode()).as("%s: %s", line, ending).isZero();
        return ending.out();
    }
}
