package org.teavm.classlib.java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ArrayBlockingQueue;

/**
 * For a driver's events and a lane's replies. It takes only its interface from TeaVM's own queue, which is bounded, and
 * which wakes a thread under the identity of another.
 */
public final class TLinkedBlockingQueue<E> extends ArrayBlockingQueue<E> {
    private static final long serialVersionUID = 1;

    private final transient Deque<E> waiting = new ArrayDeque<>();

    public TLinkedBlockingQueue() {
        super(1);
    }

    @Override
    public synchronized boolean add(E item) {
        notifyAll();
        return waiting.add(item);
    }

    @Override
    public synchronized E take() throws InterruptedException {
        while (!Thread.interrupted()) {
            if (!waiting.isEmpty()) {
                return waiting.remove();
            }
            wait();
        }
        throw new InterruptedException();
    }
}
