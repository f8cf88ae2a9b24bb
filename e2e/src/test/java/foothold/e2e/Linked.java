package foothold.e2e;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A small case as its link gives it, and its answers by the textbook methods. It shares no code with the program. A
 * cell is {@code 100 * row + column}, counted as the problem's statement counts.
 */
final class Linked {
    private static final String LETTERS = "dlru";
    private static final int[] STEPS = {100, -1, 1, -100};

    private final Map<String, String> fields = new HashMap<>();
    private final Set<Integer> free = new TreeSet<>();
    private final int[] markers;

    Linked(String link) {
        for (String field : link.split("&", -1)) {
            fields.put(field.substring(0, field.indexOf('=')), field.substring(field.indexOf('=') + 1));
        }
        int first = isMaze() ? 1 : 0;
        String[] rows = field("board", field("walls", "")).split(",", -1);
        boolean open = fields.containsKey("n");
        for (int row = 0; row < (open ? number("n") : rows.length); row++) {
            for (int column = 0; column < (open ? number("m") : rows[row].length()); column++) {
                if (open || rows[row].charAt(column) == (isMaze() ? '0' : '1')) {
                    free.add(100 * (first + row) + first + column);
                }
            }
        }
        markers = isMaze()
                ? new int[] {100 * number("x") + number("y"), 100 * number("r") + number("c")}
                : Stream.of("aloc", "bloc")
                        .mapToInt(name -> cell(field(name, "")))
                        .toArray();
    }

    private static int cell(String pair) {
        String[] parts = pair.split(",", -1);
        return 100 * Integer.parseInt(parts[0]) + Integer.parseInt(parts[1]);
    }

    boolean isMaze() {
        return fields.containsKey("k");
    }

    String field(String name, String otherwise) {
        return fields.getOrDefault(name, otherwise);
    }

    int number(String name) {
        return Integer.parseInt(field(name, "1"));
    }

    List<Integer> free() {
        return List.copyOf(free);
    }

    List<Integer> markers() {
        return List.of(markers[0], markers[1]);
    }

    /** Makes the moves on the board, from the start. */
    void play(String moves) {
        for (int i = 0; i < moves.length(); i++) {
            int to = markers[i % 2] + STEPS[LETTERS.indexOf(moves.charAt(i))];
            if (!free.remove(markers[i % 2]) || !free.contains(to)) {
                throw new AssertionError("The link has an illegal move: " + fields);
            }
            markers[i % 2] = to;
        }
    }

    /** Returns the length of the game after each legal move of {@code mover}, 0 or 1, with that move counted. */
    List<Integer> lengths(int mover) {
        List<Integer> lengths = new ArrayList<>();
        int from = markers[mover];
        if (free.remove(from)) {
            for (int step : STEPS) {
                if (free.contains(from + step)) {
                    markers[mover] = from + step;
                    lengths.add(1 + length(1 - mover));
                }
            }
            markers[mover] = from;
            free.add(from);
        }
        return lengths;
    }

    /** Returns the shortest win, or else the longest loss. */
    int length(int mover) {
        List<Integer> lengths = lengths(mover);
        Optional<Integer> win =
                lengths.stream().filter(length -> length % 2 == 1).min(Integer::compare);
        return win.or(() -> lengths.stream().max(Integer::compare)).orElse(0);
    }

    /** Returns the maze's walks in dictionary order. */
    List<String> walks() {
        return walks(markers[0], "").toList();
    }

    private Stream<String> walks(int here, String made) {
        if (!free.contains(here)) {
            return Stream.empty();
        }
        if (made.length() == number("k")) {
            return here == markers[1] ? Stream.of(made) : Stream.empty();
        }
        return Stream.of(0, 1, 2, 3).flatMap(move -> walks(here + STEPS[move], made + LETTERS.charAt(move)));
    }
}
