package foothold.app.cases.find;

import foothold.app.cases.syntax.Html;
import foothold.app.cases.syntax.Lines;
import java.util.function.Consumer;

/** Knows a line with a tag. From there on the input is put into plain text, for the other forms to read. */
final class HtmlPage implements Form {
    private boolean done;

    @Override
    public boolean read(Lines lines, Consumer<Candidate> found) {
        String code = lines.peek(0).code();
        if (done || !code.contains("<") || !Html.isIn(code)) {
            return false;
        }
        done = true;
        lines.rewriteRest(Html::strip);
        return true;
    }
}
