package foothold.app.web;

import foothold.app.cases.Entry;
import foothold.app.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * An error, as it is sent.
 *
 * @param reason a bad case's error without its place, for a case that came from a link and so has no lines
 */
record Fault(Message error, @Nullable Message reason) {
    static Fault of(Message error) {
        return new Fault(error, null);
    }

    static Fault of(Entry.Invalid bad) {
        return new Fault(bad.located(bad.cause()), bad.cause());
    }
}
