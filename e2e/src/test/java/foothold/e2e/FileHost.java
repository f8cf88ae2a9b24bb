package foothold.e2e;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Serves the static site from a sub-folder, as a file host would: with a type for each file, and no other header. */
final class FileHost implements Host {
    static final Path SITE = Server.ROOT.resolve("site/target/www");

    private static final Path GATE = Server.ROOT.resolve("e2e/src/test/resources/foothold/e2e/gate.js");
    private static final String FOLDER = "/some/folder/";

    private final HttpServer server;
    private final boolean gated;

    /** @param gated whether {@code gate.js} stands before the site's routes, so that a test can hold or give replies */
    FileHost(boolean gated) throws IOException {
        this.gated = gated;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(FOLDER, this::answer);
        server.start();
    }

    @Override
    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + FOLDER;
    }

    @Override
    public String entrance() {
        return address();
    }

    private void answer(HttpExchange http) throws IOException {
        String name = http.getRequestURI().toString().substring(FOLDER.length());
        Path file = gated && name.equals("page/api.js")
                ? GATE
                : SITE.resolve(name.isEmpty() ? "index.html" : name.replaceFirst("\\?.*", ""));
        try (http) {
            if (!Files.isRegularFile(file)) {
                http.sendResponseHeaders(gated && name.startsWith("api/") ? 204 : 404, -1);
                return;
            }
            // Java knows no type for WebAssembly, and neither does many a host.
            String type = URLConnection.guessContentTypeFromName(file.toString());
            http.getResponseHeaders().add("Content-Type", Objects.requireNonNullElse(type, "application/octet-stream"));
            http.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, http.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
