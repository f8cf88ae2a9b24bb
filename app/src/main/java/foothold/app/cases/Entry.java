package foothold.app.cases;

import foothold.app.text.Message;
import java.util.Optional;

/** What a reader found at one place in its input: a case, or the reason that the text there is not one. */
public sealed interface Entry {
    /** Returns {@code message} with the place in front, such as the file and the line, where there is one. */
    default Message located(Message message) {
        return language -> place().map(where -> where.in(language) + ": ").orElse("") + message.in(language);
    }

    Optional<Message> place();

    /**
     * A valid case.
     *
     * @param result the answer that the input states for it, without quotes
     */
    record Valid(Case value, Optional<String> result, Optional<Message> place) implements Entry {}

    /** Text that was meant as a case and is not one. */
    record Invalid(Message cause, Optional<Message> place) implements Entry {}
}
