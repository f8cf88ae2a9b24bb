package org.teavm.classlib.java.util.concurrent;

/** For {@link TFutureTask}. */
public final class TTimeoutException extends Exception {
    private static final long serialVersionUID = 1;

    public TTimeoutException() {}
}
