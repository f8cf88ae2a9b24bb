package org.teavm.classlib.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** For a check's work in the background. */
public final class TFutureTask implements Runnable {
    private static final long LONGEST_WAIT_MILLIS = 60_000;

    private final Callable<?> work;
    private boolean done;
    private Object result;
    private Throwable failure;

    public TFutureTask(Callable<?> work) {
        this.work = work;
    }

    @Override
    public void run() {
        try {
            result = work.call();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        synchronized (this) {
            done = true;
            notifyAll();
        }
    }

    public boolean isDone() {
        return done;
    }

    public Object get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long deadline = System.currentTimeMillis() + unit.toMillis(timeout);
        synchronized (this) {
            while (!done) {
                long left = deadline - System.currentTimeMillis();
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (left <= 0) {
                    throw new TimeoutException();
                }
                wait(Math.min(left, LONGEST_WAIT_MILLIS));
            }
        }
        if (failure != null) {
            throw new ExecutionException(failure);
        }
        return result;
    }
}
