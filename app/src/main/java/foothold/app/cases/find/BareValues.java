package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads values that stand in no call or list, in the judge's order: on a line, over several lines, or amid prose. */
final class BareValues {
    private final List<Candidate> found;
    private final Positions positions;
    private final Scope literals = new Scope();

    /** The start of a case whose lines have not all come. */
    private final List<Value> pending = new ArrayList<>();

    private int pendingLine;
    private boolean pendingIsMeant;

    /** The size of {@code found} when the statement before gave a case, whose result may come next. */
    private int foundJustBefore = -1;

    BareValues(List<Candidate> found, Positions positions) {
        this.found = found;
        this.positions = positions;
    }

    /** Returns {@code statement} without the values that were taken. */
    List<Token> take(List<Token> statement) {
        List<Token> row = statement.subList(Runs.endOfLabel(statement), statement.size());
        List<Token> cells =
                row.stream().filter(token -> !token.isOneOf(Runs.SEPARATORS)).toList();
        boolean followsCase = foundJustBefore == found.size();
        foundJustBefore = -1;
        if (cells.size() == 1 && cells.get(0).is(Kind.WORD) && positions.takeTitle(cells.get(0))) {
            return List.of();
        }
        if (takeTitledRows(row)) {
            return List.of();
        }
        if (cells.size() == 1
                && followsCase
                && found.get(found.size() - 1).offerResult(literals.valueOf(cells.get(0)))) {
            return List.of();
        }
        if (cells.size() == 1 && cells.get(0).inner().stream().anyMatch(Members::isObject)) {
            finish();
            return statement;
        }
        if (!cells.isEmpty() && Runs.end(row, 0) == row.size()) {
            List<Value> values = Runs.values(row);
            if (holdsNoCases(cells, values)) {
                addLine(cells.get(0).line(), values, row.size() < statement.size());
                return List.of();
            }
        }
        finish();
        if (isSpoiled(cells)) {
            add(cells.get(0).line(), cells.stream().map(literals::valueOf).toList());
            return List.of();
        }
        return takeRuns(statement);
    }

    /** Takes titles that are no table's header: after a label, in brackets, or with their rows on the same line. */
    private boolean takeTitledRows(List<Token> row) {
        List<Token> tokens = row.size() == 1 ? row.get(0).inner() : row;
        int end = 0;
        while (Token.at(tokens, end).is(Kind.WORD) || Token.at(tokens, end).isOneOf(Runs.SEPARATORS)) {
            end++;
        }
        List<String> titles = tokens.subList(0, end).stream()
                .filter(token -> token.is(Kind.WORD))
                .map(Token::text)
                .toList();
        if (titles.isEmpty()
                || tokens.get(tokens.size() - 1).is(";")
                || Runs.end(tokens, end) < tokens.size()
                || !positions.takeWords(titles)) {
            return false;
        }
        finish();
        List<Value> values = Runs.values(tokens.subList(end, tokens.size()));
        int width = values.size() % titles.size() == 0 ? titles.size() : values.size();
        for (int from = 0; from < values.size(); from += width) {
            add(tokens.get(0).line(), values.subList(from, from + width));
        }
        return true;
    }

    /** Returns whether {@code values} could be a case's own, unlike lists that are cases or that hold them. */
    private static boolean holdsNoCases(List<Token> cells, List<Value> values) {
        Value first = values.get(0);
        if (!cells.get(0).is(Kind.GROUP)) {
            return !(first instanceof Value.Text) || Shapes.isNearlyCase(values);
        }
        return Shapes.isNearlyCase(values)
                || (!Shapes.isNearlyCase(first.items())
                        && (Shapes.isBoard(first) || Shapes.isGrid(first) || Shapes.isNumbers(first)));
    }

    /** A line that begins as a case does and has something else among its values, such as {@code 3 4 2 x 3 1 5}. */
    private boolean isSpoiled(List<Token> cells) {
        if (cells.size() < 2 || !cells.get(0).isLiteral()) {
            return false;
        }
        List<Value> run = cells.stream()
                .takeWhile(Token::isLiteral)
                .map(literals::valueOf)
                .toList();
        Token after = Token.at(cells, run.size());
        if (Shapes.isCase(run)) {
            return after.isOneOf("+-*/%^.") && Token.at(cells, run.size() + 1).is(Kind.NUMBER);
        }
        long numbers = cells.stream().filter(token -> token.is(Kind.NUMBER)).count();
        return (Shapes.isBoard(run.get(0)) && !Shapes.isNearlyCase(run.get(0).items()))
                || (numbers >= 4 && 10 * numbers > 6L * cells.size() && !Shapes.isNearlyCase(run));
    }

    private List<Token> takeRuns(List<Token> tokens) {
        List<Token> rest = new ArrayList<>();
        for (int from = 0, end; from < tokens.size(); from = end) {
            end = Math.max(from + 1, tokens.get(from).isLiteral() ? Runs.end(tokens, from) : from);
            List<Token> run = tokens.subList(from, end);
            List<Value> values = run.size() > 1 || run.get(0).is(Kind.STRING) ? Runs.values(run) : List.of();
            if (Shapes.isNearlyCase(values)) {
                Token after = Token.at(tokens, end);
                if (after.isOneOf("+-*/%^")
                        && Token.at(tokens, end + 1).is(Kind.NUMBER)
                        && !Shapes.isBoard(values.get(0))) {
                    values.set(values.size() - 1, new Value.Unknown(Token.show(tokens.subList(end - 1, end + 2))));
                } else if (after.is(Kind.WORD) && after.text().charAt(0) < 'A' && !Shapes.isCase(values)) {
                    values.add(literals.valueOf(after));
                }
                Candidate candidate = add(run.get(0).line(), values).doubtful(Shapes.isRising(values));
                StatedResults.around(tokens, end - 1, literals, candidate);
            } else {
                rest.addAll(run);
            }
        }
        return rest;
    }

    private void addLine(int line, List<Value> values, boolean labelled) {
        if (Shapes.isNearlyCase(values)
                && (labelled || values.size() > Name.OPEN_MAZE.size() + 2)
                && Shapes.isRising(values)) {
            finish();
            add(line, values).doubtful(true);
            return;
        }
        if (Shapes.isCase(Shapes.withPairsOpened(values)) || values.size() >= Name.OPEN_MAZE.size()) {
            finish();
            add(line, values);
            return;
        }
        boolean continues = !pending.isEmpty()
                && (pending.get(0) instanceof Value.Numeral
                        ? pending.size() + Shapes.numbers(values) <= Name.OPEN_MAZE.size() && Shapes.numbers(values) > 0
                        : !Shapes.isBoard(values.get(0)));
        if (!continues) {
            finish();
            pendingLine = line;
        }
        pending.addAll(values);
        pendingIsMeant |= values.size() > 1
                || Shapes.isBoard(values.get(0))
                || (Shapes.isNearlyCase(pending) && !Shapes.isRising(pending));
        if (Shapes.isCase(pending)) {
            finish();
        }
    }

    private Candidate add(int line, List<Value> values) {
        Candidate candidate = positions.bind(line, values);
        found.add(candidate);
        foundJustBefore = found.size();
        return candidate;
    }

    /** Ends the case whose lines were being gathered. */
    void finish() {
        if (!pending.isEmpty()) {
            add(pendingLine, List.copyOf(pending)).doubtful(!pendingIsMeant);
        }
        pending.clear();
        pendingIsMeant = false;
    }
}
