package foothold.app.web;

import foothold.app.text.Message;
import io.javalin.http.HttpStatus;

/** A request is turned away before any route has answered it. */
final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final transient Message reason;

    Refused(HttpStatus status, String key, Object... arguments) {
        super(null, null, false, false);
        this.status = status;
        this.reason = BoardServer.MESSAGES.message(key, arguments);
    }

    HttpStatus status() {
        return status;
    }

    Message reason() {
        return reason;
    }
}
