package foothold.app.check.hint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names in a solution, and which of them are taken for each other. */
final class Names {
    private final Outline outline;

    /** How each name is used at most: "(" as a function, and one "[" for each index. */
    private final Map<String, String> uses = new HashMap<>();

    private final Set<String> members = new TreeSet<>();
    private final Map<Integer, Set<String>> byFunction = new HashMap<>();
    private final Set<List<String>> partners = new HashSet<>();

    Names(Outline outline) {
        this.outline = outline;
        uses.put("board", "[[");
        Map<String, CodeLine> lastOfShape = new HashMap<>();
        for (CodeLine line : outline.editable()) {
            CodeLine twin = lastOfShape.put(line.shape(), line);
            for (int at = 0; at < line.size(); at++) {
                boolean isType = !outline.indents() && CodeLine.isName(line.at(at + 1));
                if (CodeLine.isName(line.at(at)) && !isType) {
                    note(line, at);
                    pair(line.at(at), twin == null ? "" : twin.at(at));
                    int comma = at + (line.is(at + 1, "int") ? 2 : line.is(at + 2, "Int") ? 3 : 1); // past its type
                    pair(line.at(at), line.is(comma, ",") ? line.at(comma + (line.is(comma + 1, "int") ? 2 : 1)) : "");
                }
            }
        }
    }

    private void note(CodeLine line, int position) {
        String name = line.at(position);
        if (line.is(position - 1, ". ->") && !line.is(position - 2, "this self")) {
            if (!line.is(position + 1, "(")) {
                members.add(name);
            }
            return;
        }
        StringBuilder use = new StringBuilder(line.is(position + 1, "(") ? "(" : "");
        for (int at = position + 1; line.is(at, "[") && line.partner(at) > 0; at = line.partner(at) + 1) {
            use.append("["
                    .repeat(
                            outline.indents()
                                    ? 1
                                    : line.split(new CodeLine.Span(at + 1, line.partner(at)), ",")
                                            .size()));
        }
        boolean isAlias = line.is(position + 1, "= :=") && (line.is(position + 3, ";") || position + 3 == line.size());
        use.append(isAlias ? uses.getOrDefault(line.at(position + 2), "") : "");
        uses.merge(name, use.toString(), (one, other) -> one.length() >= other.length() ? one : other);
        byFunction
                .computeIfAbsent(line.is(position + 1, "(") ? -1 : outline.function(line), any -> new TreeSet<>())
                .add(name);
    }

    private void pair(String one, String other) {
        partners.add(List.of(one, other));
        partners.add(List.of(other, one));
    }

    /** Returns the names seen from {@code line} that are used as {@code use} says. */
    List<String> visible(CodeLine line, String use) {
        return Stream.concat(
                        Stream.concat(Stream.of(line), outline.around(line).stream())
                                .map(outline::function),
                        Stream.of(-1))
                .flatMap(function -> byFunction.getOrDefault(function, Set.of()).stream())
                .distinct()
                .filter(name -> use.equals(uses.get(name)))
                .toList();
    }

    boolean isPlain(String name) {
        return "".equals(uses.get(name));
    }

    /** Returns the other names that could stand for {@code name} on {@code line}. */
    List<String> siblings(String name, CodeLine line) {
        return Stream.concat(
                        visible(line, uses.getOrDefault(name, "none")).stream(),
                        members.contains(name) ? members.stream() : Stream.empty())
                .distinct()
                .filter(other -> !other.equals(name))
                .toList();
    }

    /** Returns whether two names play the same part, as nx and ny or n and m do. */
    boolean arePartners(String one, String other) {
        boolean oneLetterApart = one.length() > 1
                && one.length() == other.length()
                && IntStream.range(0, one.length())
                                .filter(at -> one.charAt(at) != other.charAt(at))
                                .count()
                        == 1;
        return oneLetterApart || partners.contains(List.of(one, other));
    }

    List<String> partners(String name, CodeLine line) {
        return siblings(name, line).stream()
                .filter(other -> arePartners(name, other))
                .toList();
    }

    /** Returns each way to put partners in place of some of the names in {@code span}, up to {@code most} ways. */
    List<Map<Integer, String>> withPartners(CodeLine line, CodeLine.Span span, int most) {
        List<Map<String, String>> renamings = List.of(Map.of());
        for (String name : line.tokens().subList(span.from(), span.to()).stream()
                .distinct()
                .toList()) {
            List<Map<String, String>> longer = new ArrayList<>(renamings);
            for (String partner : partners(name, line)) {
                renamings.stream()
                        .filter(renaming -> !renaming.containsValue(partner))
                        .forEach(renaming -> {
                            Map<String, String> more = new HashMap<>(renaming);
                            more.put(name, partner);
                            longer.add(more);
                        });
            }
            renamings = longer.stream()
                    .sorted(Comparator.comparingInt(Map::size))
                    .limit(most + 1L)
                    .toList();
        }
        return renamings.stream()
                .skip(1)
                .map(renaming -> renamed(line, span, renaming))
                .toList();
    }

    static Map<Integer, String> renamed(CodeLine line, CodeLine.Span span, Map<String, String> renaming) {
        return IntStream.range(span.from(), span.to())
                .boxed()
                .filter(at -> renaming.containsKey(line.at(at)))
                .collect(Collectors.toMap(at -> at, at -> renaming.getOrDefault(line.at(at), "")));
    }
}
