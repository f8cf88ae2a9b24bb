package foothold.app.text;

import java.text.MessageFormat;
import java.util.ResourceBundle;

/**
 * A pair of resource bundles, {@code NAME.properties} in English and {@code NAME_ko.properties} in Korean.
 *
 * <p>Patterns are those of {@link MessageFormat}, except that an apostrophe stands for itself. A number in a plain
 * {@code {0}} is grouped (1,024); write {@code {0,number,#}} for one that is not.
 *
 * @param name the bundles' base name, such as {@code foothold.app.cases.messages}
 */
public record Bundle(String name) {
    /** Returns the message under {@code key}. An argument that is itself a {@link Message} takes the same language. */
    public Message message(String key, Object... arguments) {
        return language -> {
            Object[] worded = arguments.clone();
            for (int i = 0; i < worded.length; i++) {
                if (worded[i] instanceof Message inner) {
                    worded[i] = inner.in(language);
                }
            }
            String pattern = in(language).getString(key).replace("'", "''");
            return new MessageFormat(pattern, language.locale()).format(worded);
        };
    }

    /** Returns the message under {@code key} as an error to throw. */
    public UserError error(String key, Object... arguments) {
        return new UserError(message(key, arguments));
    }

    public ResourceBundle in(Language language) {
        return ResourceBundle.getBundle(name, language.locale());
    }
}
