package foothold.app.text;

import java.util.Locale;

/** A language that messages come in. */
public enum Language {
    EN(Locale.ROOT),
    KO(Locale.KOREAN);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** Returns Korean for a tag such as {@code ko}, {@code ko-KR} or {@code ko_KR.UTF-8}, and otherwise English. */
    public static Language ofTag(String tag) {
        boolean korean =
                tag.regionMatches(true, 0, "ko", 0, 2) && (tag.length() == 2 || !Character.isLetter(tag.charAt(2)));
        return korean ? KO : EN;
    }

    /** Returns the locale of this language's bundles. English is the root, so it never falls back to another. */
    public Locale locale() {
        return locale;
    }
}
