package foothold.app.check.problem;

import foothold.app.cases.Case;

/** A case and its right answer, as the judge would want it. */
public record Sample(Case value, String answer) {
    /** Returns the answer as it is written in code and in JSON: a number, or a string in quotes. */
    public String literal() {
        return value.match(position -> answer, maze -> '"' + answer + '"');
    }
}
