package foothold.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code foothold serve} from the packaged jar, in a process of its own.
 *
 * @param entrance the address that it would open, which with {@code --check} has the secret
 */
record Server(Process process, String address, String entrance) implements Host {
    static final Path ROOT = Path.of(System.getProperty("foothold.root", "..")).normalize();

    static ProcessBuilder command(String... options) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = ROOT.resolve("app/target/foothold.jar").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-Xmx512m", "-XX:TieredStopAtLevel=1", "-jar", jar, "serve", "--port", "0"));
        command.addAll(List.of(options));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    static Server start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        String address = process.inputReader(UTF_8).readLine();
        assertThat(address).as("the first line of standard output").matches("http://127\\.0\\.0\\.1:\\d+/");
        boolean checks = command.command().contains("--check");
        return new Server(process, address, checks ? process.inputReader(UTF_8).readLine() : address);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
