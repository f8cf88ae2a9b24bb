package foothold.app.cases.find;

import foothold.app.cases.syntax.Value;
import java.util.List;

/**
 * Where a candidate stands, and the one rule for doubt: the more else it could be there, the more like a case it must
 * look. One that does not count is passed over, unless the input has nothing better.
 */
enum Setting {
    /** Where only a case belongs: a row, a record, a line of its own, or an element of a list of cases. */
    OWN,

    /** The arguments of {@code solution}, which may be its own parameters when it calls itself. */
    CALL,

    /** Amid prose, which also mentions a value or two, and lists the numbers of lines and of failed tests. */
    PROSE,

    /** Under a case's names in a program, which also has its own variables and their starting values. */
    VARIABLES,

    /** Where something else is likelier: a program's list, a helper's arguments, an illustration, a stray number. */
    INCIDENTAL;

    boolean counts(Candidate candidate) {
        if (this == OWN) {
            return true;
        }
        List<Value> values = candidate.arguments();
        long written = values.stream().filter(Value::isWritten).count();
        int needed = candidate.signature().size();
        return switch (this) {
            case CALL ->
                candidate.isMostlyWritten() || (values.size() >= Name.PLATFORMS.size() && 2 * written >= values.size());
            case PROSE -> candidate.isMostlyWritten() && !Shapes.isRising(values);
            case VARIABLES -> written >= needed - 1 && !values.stream().allMatch(Shapes::isStartingValue);
            default -> written >= needed && candidate.fault().isEmpty() && Shapes.isPlausible(values);
        };
    }
}
