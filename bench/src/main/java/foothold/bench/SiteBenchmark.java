package foothold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;

/** The same route on the same boards: the static site in Chromium, against the server on one thread. */
final class SiteBenchmark {
    private static final Path SITE = Path.of("site", "target", "www");
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final String PAGE = "<!doctype html><script type=module src=bench.js></script>";

    /** Returns the last line of a board's explanation. */
    private interface Explainer {
        String explain(String board) throws IOException, InterruptedException;
    }

    private final SynchronousQueue<String> boards = new SynchronousQueue<>();
    private final SynchronousQueue<String> answers = new SynchronousQueue<>();

    private SiteBenchmark() {}

    static void report() throws IOException, InterruptedException {
        new Command(List.of("mvn", "-B", "-q", "-Psite", "-pl", "site", "-am", "-Dquick", "package")).seconds();
        SiteBenchmark site = new SiteBenchmark();
        HttpServer files = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        files.createContext("/", site::serve);
        ExecutorService threads = Executors.newCachedThreadPool();
        files.setExecutor(threads);
        files.start();
        Process server =
                new ProcessBuilder("./foothold", "serve", "--no-open", "--port", "0", "--threads", "1").start();
        Process browser = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox", // which cannot start as root
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--user-data-dir=bench/target/chromium",
                        "http://127.0.0.1:" + files.getAddress().getPort() + "/")
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            URI route = URI.create(server.inputReader(UTF_8).readLine() + "api/explain");
            site.answers.take(); // the page is there
            for (String set : List.of("medium", "large", "open")) {
                compare(set, site::ask, board -> ask(route, board));
            }
        } finally {
            browser.destroy();
            server.destroy();
            threads.shutdownNow();
            files.stop(0);
        }
    }

    private static void compare(String set, Explainer site, Explainer server) throws IOException, InterruptedException {
        List<Integer> inBrowser = new ArrayList<>();
        List<Integer> served = new ArrayList<>();
        double browser = seconds(set, site, inBrowser);
        double java = seconds(set, server, served);
        if (!inBrowser.equals(served)) {
            throw new IllegalStateException("the answers differ on " + set);
        }
        System.out.printf("%s: site %.1f s, server %.1f s, %.1f x%n", set, browser, java, browser / java);
    }

    private static double seconds(String set, Explainer explainer, List<Integer> answers)
            throws IOException, InterruptedException {
        ObjectMapper json = new ObjectMapper();
        long start = System.nanoTime();
        for (String board : Files.readAllLines(Boards.file(set))) {
            answers.add(json.readTree(explainer.explain(board))
                    .requiredAt("/solution/answer")
                    .asInt());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private String ask(String board) throws InterruptedException {
        boards.put(board);
        return answers.take();
    }

    private static String ask(URI route, String board) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(route)
                .POST(HttpRequest.BodyPublishers.ofString(board))
                .build();
        return CLIENT.send(request, HttpResponse.BodyHandlers.ofLines()).body().reduce("", (earlier, line) -> line);
    }

    private void serve(HttpExchange http) throws IOException {
        String name = http.getRequestURI().getPath().substring(1);
        try (http;
                InputStream script = SiteBenchmark.class.getResourceAsStream("site.js")) {
            byte[] body = switch (name) {
                case "" -> PAGE.getBytes(UTF_8);
                case "bench.js" -> script.readAllBytes();
                case "next" -> {
                    answers.put(new String(http.getRequestBody().readAllBytes(), UTF_8));
                    yield boards.take().getBytes(UTF_8);
                }
                default -> Files.readAllBytes(SITE.resolve(name));
            };
            http.getResponseHeaders().add("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html");
            http.sendResponseHeaders(200, body.length);
            http.getResponseBody().write(body);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
