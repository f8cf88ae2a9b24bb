package foothold.site;

import foothold.app.text.Bundle;
import foothold.app.text.Language;
import foothold.app.web.routes.Question;
import foothold.app.web.routes.RouteResult.Done;
import foothold.app.web.routes.StatusLines;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Does for an exchange what the server does for a request. */
final class Exchanges {
    static final Bundle MESSAGES = new Bundle("foothold.site.messages");

    private Exchanges() {}

    /** Asks {@code route} the exchange's question, and finishes with its answer or its fault. */
    static void complete(Exchange exchange, Function<Question, Done> route) {
        Map<String, String> parameters = new HashMap<>();
        String[] pairs = exchange.getParameters();
        for (int at = 0; at < pairs.length; at += 2) {
            parameters.put(pairs[at], pairs[at + 1]);
        }
        Language language = Language.ofTag(parameters.getOrDefault("lang", ""));
        try {
            exchange.finish(route.apply(new Question(exchange.getPath(), parameters, exchange.getBody(), language))
                    .line());
        } catch (RuntimeException | Error fault) {
            exchange.finish(StatusLines.error(MESSAGES.message("fault", fault.toString()), language));
        }
    }
}
