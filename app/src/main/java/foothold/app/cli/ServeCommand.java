package foothold.app.cli;

import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.text.Terminal;
import foothold.app.web.BoardServer;
import foothold.app.web.Browser;
import foothold.platforms.PlatformSolver;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code serve}: runs the analysis board until the process is ended. */
@Command(name = "serve")
final class ServeCommand implements Subcommand {
    private static final Bundle MESSAGES = new Bundle("foothold.app.cli.serve");
    private static final int MAX_PORT = 65_535;

    // Links name the port, so the default is fixed and a busy one is never swapped for another.
    @Option(names = "--port", paramLabel = "PORT")
    int port = 8345;

    @Option(names = "--no-open")
    boolean noOpen;

    @Mixin
    SearchOptions search;

    @Spec
    CommandSpec spec;

    @Override
    public void run(Terminal terminal) {
        if (port < 0 || port > MAX_PORT) {
            throw MESSAGES.error("port.range", port, MAX_PORT);
        }
        PlatformSolver solver = search.applyTo(PlatformSolver.fast(), terminal);
        long memory = search.memory != null
                ? search.memory << 20
                : Runtime.getRuntime().maxMemory() / 4;
        Optional<Language> language =
                Main.chosenLanguage(spec.commandLine().getParseResult().originalArgs());
        try (BoardServer server = BoardServer.start(port, language, solver, memory)) {
            terminal.out().line(server.address().toString());
            terminal.out().flush();
            boolean opened = !noOpen && Browser.open(server.address());
            terminal.tell(MESSAGES.message(opened ? "running.opened" : "running"));
            server.await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
