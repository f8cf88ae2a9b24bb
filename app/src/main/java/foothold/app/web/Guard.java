package foothold.app.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.regex.Pattern;

/** Keeps other sites out. Any page that the user visits can send requests to loopback, so binding to it is too little. */
final class Guard {
    // A site that points its own name at loopback still sends that name. The port is free, so that a tunnel works.
    private static final Pattern LOOPBACK =
            Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:[0-9]{1,5})?", Pattern.CASE_INSENSITIVE);

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
                    + " connect-src 'self'; base-uri 'none'; form-action 'none'";

    private Guard() {}

    static void check(Context http) {
        // A link's embed=1 never reaches the server, so the page may always be framed. In a frame it runs no code.
        http.header("Content-Security-Policy", http.path().equals("/") ? POLICY : POLICY + "; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = http.header("Host");
        if (host == null || !LOOPBACK.matcher(host).matches()) {
            throw new Refused(HttpStatus.FORBIDDEN, "foreign.host");
        }
        String origin = http.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new Refused(HttpStatus.FORBIDDEN, "foreign.origin");
        }
    }
}
