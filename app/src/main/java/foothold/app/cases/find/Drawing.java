package foothold.app.cases.find;

import foothold.app.cases.syntax.Value;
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
        Candidate candidate = Candidate.at(line);
        for (int row = 0; row < rows.size(); row++) {
            String marks = rows.get(row);
            for (int column = 0; column < marks.length(); column++) {
                char mark = marks.charAt(column);
                if (mark == '.' || mark == '#') {
                    continue;
                }
                if ((board ? "AB@" : "SE").indexOf(mark) < 0) {
                    return Candidate.at(line + row).broken("drawing.mark", mark, column + 1);
                }
                candidate = placed(mark, row, column, candidate);
                if (!candidate.repeated().isEmpty()) {
                    return Candidate.at(line + row).broken("drawing.twice", mark);
                }
            }
        }
        if (board && !(candidate.has(Name.ALOC) && candidate.has(Name.BLOC))) {
            return Candidate.at(line).broken("drawing.player", has('A') ? "B" : "A");
        }
        List<Value> values =
                rows.stream().map(board ? this::boardRow : Drawing::mazeRow).toList();
        return candidate.with(board ? Name.BOARD : Name.GRID, new Value.Items(values));
    }

    private Candidate placed(char mark, int row, int column, Candidate candidate) {
        Value cell = new Value.Items(List.of(number(row), number(column)));
        return switch (mark) {
            case 'S' -> candidate.with(Name.X, number(row + 1)).with(Name.Y, number(column + 1));
            case 'E' -> candidate.with(Name.R, number(row + 1)).with(Name.C, number(column + 1));
            case 'A' -> candidate.with(Name.ALOC, cell);
            case 'B' -> candidate.with(Name.BLOC, cell);
            default -> candidate.with(Name.ALOC, cell).with(Name.BLOC, cell);
        };
    }

    private Value boardRow(String marks) {
        Value gap = number(0);
        Value platform = number(1);
        return new Value.Items(
                marks.chars().mapToObj(mark -> mark == '#' ? gap : platform).toList());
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
