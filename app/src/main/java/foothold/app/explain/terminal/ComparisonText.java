package foothold.app.explain.terminal;

import foothold.app.explain.compare.Comparison;
import foothold.app.explain.compare.Comparison.Status;
import foothold.app.explain.compare.Comparison.Trial;
import foothold.app.explain.terminal.Screen.Ink;
import foothold.app.explain.terminal.Screen.Row;
import java.util.ArrayList;
import java.util.List;

/** The table of methods on a screen. */
public final class ComparisonText {
    private static final int NODES_WIDTH = "30,000,000".length();
    private static final int TIME_WIDTH = "60,000.000 ms".length();

    private ComparisonText() {}

    public static void print(Comparison comparison, Screen screen) {
        screen.heading("compare", comparison.nodeBudget());
        List<String> header = screen.header("compare.header").cells();
        List<Row> rows = new ArrayList<>();
        rows.add(row(Ink.BOLD, header.get(0), header.get(1), header.get(2), header.get(3)));
        for (Trial trial : comparison.trials()) {
            rows.add(row(
                    trial.status() == Status.FINISHED ? Ink.PLAIN : Ink.BAD,
                    screen.say(trial.label()),
                    screen.say("number", trial.nodes()),
                    screen.say("milliseconds", trial.nanos() / 1e6),
                    screen.say(trial.status().words())));
        }
        screen.table(rows);
        screen.paragraph(comparison.lesson());
    }

    private static Row row(Ink ink, String method, String nodes, String time, String status) {
        return new Row(
                ink,
                List.of(
                        method,
                        Screen.rightAligned(nodes, NODES_WIDTH),
                        Screen.rightAligned(time, TIME_WIDTH),
                        status));
    }
}
