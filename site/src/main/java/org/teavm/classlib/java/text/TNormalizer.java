package org.teavm.classlib.java.text;

import foothold.site.build.MissingMethods;

/** For the reader, which joins Hangul that macOS has taken apart. */
public final class TNormalizer {
    /** The only form in use. */
    public enum Form {
        NFC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return MissingMethods.normalize(text.toString(), form.name());
    }
}
