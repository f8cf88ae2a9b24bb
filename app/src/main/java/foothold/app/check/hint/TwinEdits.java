package foothold.app.check.hint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes one edit in several places at once, since a slip is copied with its line: for x and for y, for A and for B. */
final class TwinEdits {
    /** Lines that must change together stand at most this far apart, unless they have one shape. */
    private static final int NEAR = 3;

    private static final double RARER = 1;

    private TwinEdits() {}

    static List<Edit> of(List<Rewrite> rewrites) {
        List<Edit> edits = new ArrayList<>();
        for (List<Rewrite> twins : grouped(rewrites, TwinEdits::placeInShape)) {
            for (int i = 1; i < twins.size(); i++) {
                edits.add(together(twins.subList(i - 1, i + 1)));
            }
            edits.add(together(twins));
        }
        // Tables that run side by side, as of dx, dy and letters, must keep one order.
        for (List<Rewrite> alike : grouped(
                rewrites.stream().filter(each -> !each.order().isEmpty()).toList(), Rewrite::order)) {
            for (int count = 2; count <= 3; count++) {
                for (int i = count; i <= alike.size(); i++) {
                    if (alike.get(i - 1).line().index()
                                    - alike.get(i - count).line().index()
                            <= NEAR) {
                        edits.add(together(alike.subList(i - count, i)));
                    }
                }
            }
        }
        List<Rewrite> single = rewrites.stream()
                .filter(each -> each.order().isEmpty() && each.tokens().size() <= 2)
                .toList();
        for (List<Rewrite> alike : grouped(single, each -> each.line().index() + effects(each))) {
            for (int i = 1; i < alike.size(); i++) {
                edits.add(together(alike.subList(i - 1, i + 1))
                        .ranked(alike.get(i).rank() + 2 * RARER));
            }
            edits.add(together(alike));
        }
        return edits;
    }

    private static String placeInShape(Rewrite rewrite) {
        return rewrite.line().shape()
                + new TreeSet<>(rewrite.tokens().keySet())
                + (rewrite.order().isEmpty() ? effects(rewrite) : rewrite.order());
    }

    private static String effects(Rewrite rewrite) {
        return rewrite.tokens().keySet().stream()
                .sorted()
                .map(rewrite::effect)
                .toList()
                .toString();
    }

    private static List<List<Rewrite>> grouped(List<Rewrite> rewrites, Function<Rewrite, String> key) {
        return rewrites.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    private static Edit together(List<Rewrite> rewrites) {
        Map<CodeLine, Map<Integer, String>> byLine = new HashMap<>();
        rewrites.forEach(each ->
                byLine.computeIfAbsent(each.line(), any -> new HashMap<>()).putAll(each.tokens()));
        double rank = rewrites.get(0).rank() + RARER;
        return byLine.entrySet().stream()
                .map(line -> new Rewrite(rank, line.getKey(), line.getValue()).edit())
                .reduce(Edit::and)
                .orElseThrow();
    }
}
