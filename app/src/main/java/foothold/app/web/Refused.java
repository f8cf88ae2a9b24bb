package foothold.app.web;

import io.javalin.http.HttpStatus;

/** A request is turned away. */
final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final transient Fault fault;

    Refused(HttpStatus status, String key, Object... arguments) {
        this(status, Fault.of(BoardServer.MESSAGES.message(key, arguments)));
    }

    Refused(HttpStatus status, Fault fault) {
        super(null, null, false, false);
        this.status = status;
        this.fault = fault;
    }

    HttpStatus status() {
        return status;
    }

    Fault fault() {
        return fault;
    }
}
