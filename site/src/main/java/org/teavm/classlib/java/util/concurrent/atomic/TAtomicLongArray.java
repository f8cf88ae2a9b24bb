package org.teavm.classlib.java.util.concurrent.atomic;

/** For the search's trail. */
public final class TAtomicLongArray {
    private final long[] values;

    public TAtomicLongArray(int length) {
        values = new long[length];
    }

    public long getOpaque(int index) {
        return values[index];
    }

    public void setOpaque(int index, long value) {
        values[index] = value;
    }
}
