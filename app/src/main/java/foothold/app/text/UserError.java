package foothold.app.text;

import foothold.grid.InvalidCaseException;

/** Bad input or usage, with one sentence that names the cause. It is never shown with a stack trace. */
public final class UserError extends RuntimeException implements Message {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public UserError(Message message) {
        super(null, null, false, false);
        this.message = message;
    }

    /** Returns the library's refusal of a case, in the same words. */
    public static UserError of(InvalidCaseException refusal) {
        return new UserError(language -> refusal.getMessage(language.locale()));
    }

    @Override
    public String in(Language language) {
        return message.in(language);
    }

    @Override
    public String getMessage() {
        return in(Language.EN);
    }
}
