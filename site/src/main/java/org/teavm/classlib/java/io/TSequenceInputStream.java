package org.teavm.classlib.java.io;

import java.io.IOException;
import java.io.InputStream;

/** For the reader, which puts back the bytes that it has sampled. */
public final class TSequenceInputStream extends InputStream {
    private final InputStream first;
    private final InputStream second;

    public TSequenceInputStream(InputStream first, InputStream second) {
        this.first = first;
        this.second = second;
    }

    @Override
    public int read() throws IOException {
        int next = first.read();
        return next >= 0 ? next : second.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = first.read(bytes, offset, length);
        return read > 0 ? read : second.read(bytes, offset, length);
    }
}
