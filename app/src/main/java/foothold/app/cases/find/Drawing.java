package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;

/** Rows of {@code .} and {@code #}: a board if A and B stand on it, and otherwise a maze from S to E. */
record Drawing(int line, List<String> rows) {
    /** Tells a drawing from a rule of hashes, an ellipsis, or a letter on a line of its own. */
    boolean isMeant() {
        boolean bothLetters = (has('S') && has('E')) || (has('A') && has('B'));
        if (rows.size() > 1) {
            return bothLetters || has('.');
        }
        return has('.')
                ? has('#') || bothLetters || rows.get(0).length() > 3
                : bothLetters && rows.get(0).matches("#*(\\w#*){2}");
    }

    boolean isBoard() {
        return has('A') || has('B');
    }

    Candidate candidate() {
        boolean board = isBoard();
        String letters = board ? "AB" : "SE";
        Candidate candidate = new Candidate(line);
        boolean[] seen = new boolean[2];
        for (int row = 0; row < rows.size(); row++) {
            String marks = rows.get(row);
            for (int column = 0; column < marks.length(); column++) {
                char mark = marks.charAt(column);
                if (mark == '.' || mark == '#') {
                    continue;
                }
                int letter = letters.indexOf(mark);
                if (letter < 0) {
                    return Candidate.broken(line + row, MESSAGES.message("drawing.mark", mark, column + 1));
                }
                if (seen[letter]) {
                    return Candidate.broken(line + row, MESSAGES.message("drawing.twice", mark));
                }
                seen[letter] = true;
                if (board) {
                    candidate.put(
                            letter == 0 ? Name.ALOC : Name.BLOC, new Value.Items(List.of(number(row), number(column))));
                } else {
                    candidate.put(letter == 0 ? Name.X : Name.R, number(row + 1));
                    candidate.put(letter == 0 ? Name.Y : Name.C, number(column + 1));
                }
            }
        }
        if (board && !(seen[0] && seen[1])) {
            return Candidate.broken(line, MESSAGES.message("drawing.player", seen[0] ? "B" : "A"));
        }
        List<Value> values =
                rows.stream().map(board ? this::boardRow : Drawing::mazeRow).toList();
        candidate.put(board ? Name.BOARD : Name.GRID, new Value.Items(values));
        return candidate;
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
