package foothold.app.text;

/** Words whose language is chosen only when they are shown. */
@FunctionalInterface
public interface Message {
    String in(Language language);
}
