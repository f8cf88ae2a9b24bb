package foothold.app.web;

import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.UserError;
import foothold.grid.InvalidCaseException;
import foothold.platforms.PlatformSolver;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.net.BindException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.function.Function;

/** The running server. It listens on loopback only, and keeps nothing between requests. */
public final class BoardServer implements AutoCloseable {
    static final Bundle MESSAGES = new Bundle("foothold.app.web.messages");
    static final Bundle PAGE_WORDS = new Bundle("foothold.app.web.words");

    private static final String HOST = "127.0.0.1";
    private static final Map<String, Function<Request, Reply>> ROUTES = Map.of(
            "cases",
            CaseRoutes::cases,
            "explain",
            CaseRoutes::explain,
            "review",
            GameRoutes::review,
            "tree",
            GameRoutes::tree,
            "walks",
            MazeRoutes::walks,
            "searches",
            MazeRoutes::searches,
            "picture",
            PictureRoute::picture);

    private final Optional<Language> language;
    private final Lanes lanes;
    private final Javalin javalin;

    private BoardServer(Optional<Language> language, Lanes lanes) {
        this.language = language;
        this.lanes = lanes;
        this.javalin = Javalin.create(this::configure);
    }

    /**
     * Starts a server.
     *
     * @param port 0 for any free one
     * @param language the page's first language, if it is not to be the browser's
     * @param solver searches hard boards, with its own time limit and threads
     * @param memory the bytes that all the searches' tables may take together
     * @throws UserError if the port cannot be had
     */
    public static BoardServer start(int port, Optional<Language> language, PlatformSolver solver, long memory) {
        BoardServer server = new BoardServer(language, new Lanes(solver, memory));
        try {
            server.javalin.start(HOST, port);
            return server;
        } catch (JavalinException failure) {
            server.lanes.close();
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof BindException) {
                    throw MESSAGES.error("port.taken", port, String.valueOf(cause.getMessage()));
                }
            }
            throw failure;
        }
    }

    public URI address() {
        return URI.create("http://" + HOST + ":" + javalin.port() + "/");
    }

    /** Returns once the server has stopped. */
    public void await() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        lanes.close();
        javalin.stop();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;

        RoutesConfig routes = config.routes;
        routes.before(Guard::check);
        routes.get("/", http -> PageFiles.send(http, "index.html"));
        routes.get("/page/<name>", http -> PageFiles.send(http, http.pathParam("name")));
        routes.get("/api/words", this::sendWords);
        ROUTES.forEach((name, route) -> routes.post("/api/" + name, http -> {
            Request request = Request.read(http);
            lanes.answer(() -> route.apply(request), response(http));
        }));

        routes.exception(Refused.class, (refused, http) -> refuse(http, refused.status(), refused.fault()));
        routes.exception(HttpResponseException.class, (unrouted, http) -> {
            Message reason = MESSAGES.message("route.unknown", http.method(), http.path());
            refuse(http, HttpStatus.forStatus(unrouted.getStatus()), reason);
        });
        routes.exception(UserError.class, (error, http) -> refuse(http, HttpStatus.BAD_REQUEST, error));
        routes.exception(
                InvalidCaseException.class, (error, http) -> refuse(http, HttpStatus.BAD_REQUEST, UserError.of(error)));
        routes.exception(
                Exception.class,
                (fault, http) ->
                        refuse(http, HttpStatus.INTERNAL_SERVER_ERROR, MESSAGES.message("fault", fault.toString())));
    }

    private void sendWords(Context http) {
        Language chosen = languageOf(http);
        ResourceBundle bundle = PAGE_WORDS.in(chosen);
        Map<String, String> words = new TreeMap<>();
        bundle.keySet().forEach(key -> words.put(key, bundle.getString(key)));
        response(http).send(Map.of("language", chosen == Language.KO ? "ko" : "en", "words", words));
    }

    /** Once an answer has begun its status is sent, and the error is its last line. */
    private void refuse(Context http, HttpStatus status, Fault fault) {
        http.status(status);
        response(http).send(fault);
    }

    private void refuse(Context http, HttpStatus status, Message error) {
        refuse(http, status, Fault.of(error));
    }

    private Response response(Context http) {
        return new Response(http, languageOf(http));
    }

    private Language languageOf(Context http) {
        return Optional.ofNullable(http.queryParam("lang"))
                .map(Language::ofTag)
                .or(() -> language)
                .or(() -> Optional.ofNullable(http.header("Accept-Language")).map(Language::ofTag))
                .orElse(Language.EN);
    }
}
