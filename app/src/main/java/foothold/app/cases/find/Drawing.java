package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;

/** Rows of {@code .} and {@code #}: a board with A and B, or one at sign for both, or else a maze from S to E. */
record Drawing(int line, List<String> rows) {
    private static final char BOTH_PLAYERS = '@';

    /** Tells a drawing from a rule of hashes, an ellipsis, or a letter on a line of its own. */
    boolean isMeant() {
        boolean bothLetters = (has('S') && has('E')) || (has('A') && has('B'));
        if (rows.size() > 1) {
            return bothLetters || has('.') || has(BOTH_PLAYERS);
        }
        String row = rows.get(0);
        return has('.')
                ? has('#') || has(BOTH_PLAYERS) || bothLetters || row.length() > 3
                : bothLetters && row.matches("#*(\\w#*){2}");
    }

    boolean isBoard() {
        return has('A') || has('B') || (has(BOTH_PLAYERS) && !has('S') && !has('E'));
    }

    Candidate candidate() {
        boolean board = isBoard();
        Candidate candidate = new Candidate(line);
        for (int row = 0; row < rows.size(); row++) {
            String marks = rows.get(row);
            for (int column = 0; column < marks.length(); column++) {
                char mark = marks.charAt(column);
                if (mark == '.' || mark == '#') {
                    continue;
                }
                if ((board ? "AB@" : "SE").indexOf(mark) < 0) {
                    return Candidate.broken(line + row, MESSAGES.message("drawing.mark", mark, column + 1));
                }
                place(mark, row, column, candidate);
                if (!candidate.repeated().isEmpty()) {
                    return Candidate.broken(line + row, MESSAGES.message("drawing.twice", mark));
                }
            }
        }
        if (board && !(candidate.has(Name.ALOC) && candidate.has(Name.BLOC))) {
            return Candidate.broken(line, MESSAGES.message("drawing.player", has('A') ? "B" : "A"));
        }
        List<Value> values =
                rows.stream().map(board ? this::boardRow : Drawing::mazeRow).toList();
        candidate.put(board ? Name.BOARD : Name.GRID, new Value.Items(values));
        return candidate;
    }

    private void place(char mark, int row, int column, Candidate candidate) {
        if (mark == 'S' || mark == 'E') {
            candidate.put(mark == 'S' ? Name.X : Name.R, number(row + 1));
            candidate.put(mark == 'S' ? Name.Y : Name.C, number(column + 1));
            return;
        }
        Value cell = new Value.Items(List.of(number(row), number(column)));
        if (mark != 'B') {
            candidate.put(Name.ALOC, cell);
        }
        if (mark != 'A') {
            candidate.put(Name.BLOC, cell);
        }
    }

    private Value boardRow(String marks) {
        Value gap = number(0);
        Value platform = number(1);
        List<Value> cells = new ArrayList<>();
        marks.chars().forEach(mark -> cells.add(mark == '#' ? gap : platform));
        return new Value.Items(cells);
    }

    private static Value mazeRow(String marks) {
        return new Value.Text(marks.replace('S', '.').replace('E', '.'));
    }

    private Value number(int value) {
        return Value.Numeral.of(value, line);
    }

    private boolean has(char mark) {
        return rows.stream().anyMatch(row -> row.indexOf(mark) >= 0);
    }
}
