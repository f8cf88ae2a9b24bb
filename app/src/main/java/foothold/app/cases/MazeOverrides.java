package foothold.app.cases;

import foothold.app.cases.find.Name;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Value;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A start, an exit and a number of moves that are given apart from the input, for every maze in it. */
public final class MazeOverrides {
    public static final MazeOverrides NONE = new MazeOverrides(null, null, null);

    private final Map<Name, Value> values = new EnumMap<>(Name.class);

    /**
     * Takes the options as they were typed, each of which may be absent.
     *
     * @throws foothold.app.text.UserError if one is malformed
     */
    public MazeOverrides(@Nullable String from, @Nullable String to, @Nullable String steps) {
        putCell("--from", from, Name.X, Name.Y);
        putCell("--to", to, Name.R, Name.C);
        if (steps != null) {
            values.put(Name.K, number("--steps", steps, steps, "K"));
        }
    }

    private void putCell(String option, @Nullable String cell, Name row, Name column) {
        if (cell != null) {
            String[] pair = cell.replaceAll("[()\\[\\]]", "").strip().split("[, ] *", 2);
            values.put(row, number(option, cell, pair[0], "ROW,COL"));
            values.put(
                    column, number(option, cell, pair.length == 2 && !pair[1].contains(",") ? pair[1] : "", "ROW,COL"));
        }
    }

    private static Value number(String option, String typed, String text, String form) {
        if (text.matches("[^(\\[{]*") && Scope.quoted(1, text) instanceof Value.Numeral number) {
            return number;
        }
        throw CaseReader.MESSAGES.error("option", option, typed, form);
    }

    Map<Name, Value> values() {
        return values;
    }
}
