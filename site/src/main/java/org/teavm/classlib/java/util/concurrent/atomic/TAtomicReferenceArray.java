package org.teavm.classlib.java.util.concurrent.atomic;

/** For Jackson's buffers. */
public final class TAtomicReferenceArray {
    private final Object[] values;

    public TAtomicReferenceArray(int length) {
        values = new Object[length];
    }

    public Object get(int index) {
        return values[index];
    }

    public void set(int index, Object value) {
        values[index] = value;
    }

    public Object getAndSet(int index, Object value) {
        Object old = values[index];
        values[index] = value;
        return old;
    }
}
