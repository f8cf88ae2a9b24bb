package foothold.e2e;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The one browser and the one server that the page's tests share. */
record Stage(Playwright playwright, Browser browser, Server server) implements AutoCloseable {
    static final int PATIENCE_MILLIS = 20_000;

    private static final String SETTING = "FOOTHOLD_CHROMIUM";
    private static final List<String> NAMES = List.of("chromium", "chromium-browser", "google-chrome", "chrome.exe");
    private static final List<String> QUIET = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");

    /** Returns Chromium's path. Without one the test is skipped, or fails in CI. */
    static Path chromium() {
        String reason = "Chromium was not found; put it on PATH, or its full path in " + SETTING;
        return Optional.ofNullable(System.getenv(SETTING))
                .map(Path::of)
                .or(Stage::searchPath)
                .orElseGet(() -> "true".equals(System.getenv("CI")) ? fail(reason) : abort(reason));
    }

    private static Optional<Path> searchPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> NAMES.stream().map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
    }

    static Stage start(Path chromium) {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Browser browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(QUIET));
        try {
            // With no time limit, only a cancellation can end the search of a hard board.
            Server server = Server.start(Server.command("--no-open", "--timeout", "0", "--threads", "1"));
            return new Stage(playwright, browser, server);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.close();
        playwright.close();
    }
}
