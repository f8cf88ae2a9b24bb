package foothold.app.cases.find;

import foothold.app.cases.syntax.Lines;
import java.util.function.Consumer;

/** A way of writing cases that is known by the look of its lines. One is made for each input, and may keep state. */
interface Form {
    /** If the current line is of this form, moves past it and those that belong to it, and says so. */
    boolean read(Lines lines, Consumer<Candidate> found);
}
