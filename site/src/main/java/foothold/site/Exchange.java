package foothold.site;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** One question from the page, and the way back. {@code engine-worker.js} makes it. */
public interface Exchange extends JSObject {
    /** Takes a line of a driver's standard error, and the millisecond at which it was written. */
    @JSFunctor
    interface Listener extends JSObject {
        void heard(String line, double millis);
    }

    /** A driver in a worker of its own. */
    interface Run extends JSObject {
        /** The start of its standard output. */
        @JSProperty
        String getPrints();

        void end();
    }

    @JSProperty
    String getPath();

    /** Each name, and then its value. */
    @JSProperty
    String[] getParameters();

    @JSProperty
    byte[] getBody();

    @JSProperty
    int getCores();

    /** Sends a line that is not the last. */
    void send(String line);

    /** Says that the answer will take long, so that other questions go to another worker. */
    void turnLong();

    void finish(String lastLine);

    /** Starts a driver. {@code order} is a JSON object, which {@code runs.js} describes. */
    Run start(String order, Listener listener);
}
