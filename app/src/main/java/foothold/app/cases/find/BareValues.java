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
    private final Titles titles;
    private final Scope literals = new Scope(false);

    /** The start of a case whose lines have not all come. */
    private final List<Value> pending = new ArrayList<>();

    private int pendingLine;
    private boolean pendingIsMeant;

    /** The size of {@code found} when the statement before gave a case, whose result may come next. */
    private int foundJustBefore = -1;

    private List<Token> rowAbove = List.of();

    BareValues(List<Candidate> found, Titles titles) {
        this.found = found;
        this.titles = titles;
    }

    static List<Token> cells(List<Token> row) {
        return row.stream().filter(token -> !token.isOneOf(Runs.SEPARATORS)).toList();
    }

    static boolean isRow(List<Token> tokens) {
        return Runs.end(tokens, 0) == tokens.size() && Shapes.isCase(Runs.values(tokens));
    }

    /** Returns {@code statement} without the values that were taken. */
    List<Token> take(List<Token> statement) {
        List<Token> row = statement.subList(Runs.endOfLabel(statement), statement.size());
        List<Token> cells = cells(row);
        boolean followsCase = foundJustBefore == found.size();
        foundJustBefore = -1;
        Token only = cells.size() == 1 ? cells.get(0) : Token.NONE;
        if ((only.is(Kind.WORD) && titles.takeOne(only))
                || takeTitledRows(row)
                || (followsCase && cells.size() == 1 && StatedResults.offerToLast(found, literals.valueOf(only)))) {
            return List.of();
        }
        List<Token> above = rowAbove;
        rowAbove = statement;
        if (followsCase && isBadRow(statement, above)) {
            add(cells.get(0).line(), cells.stream().map(literals::valueOf).toList(), Setting.OWN);
            return List.of();
        }
        if (only.inner().stream().anyMatch(Members::isObject)) {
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
            add(cells.get(0).line(), cells.stream().map(literals::valueOf).toList(), Setting.OWN);
            return List.of();
        }
        return takeRuns(statement);
    }

    /** Right below a row of a table that has no header: a row cut to one number, or as many cells of words. */
    private static boolean isBadRow(List<Token> row, List<Token> above) {
        int width = cells(above).size();
        return width > 2
                && !cells(row).isEmpty()
                && above.size() >= 2 * width - 1
                && above.get(0).line() + 1 == row.get(0).line()
                && (cells(row).size() == 1
                        ? cells(row).get(0).is(Kind.NUMBER)
                                && (above.get(2).glued() || above.get(0).is("|"))
                        : row.size() == above.size()
                                && cells(row).size() == width
                                && cells(row).stream().allMatch(cell -> cell.is(Kind.WORD)));
    }

    /** Takes titles that are no table's header: after a label, in brackets, or with their rows on the same line. */
    private boolean takeTitledRows(List<Token> row) {
        List<Token> tokens = row.size() == 1 ? row.get(0).inner() : row;
        int end = 0;
        while (Token.at(tokens, end).is(Kind.WORD) || Token.at(tokens, end).isOneOf(Runs.SEPARATORS)) {
            end++;
        }
        List<String> words = tokens.subList(0, end).stream()
                .filter(token -> token.is(Kind.WORD))
                .map(Token::text)
                .toList();
        if (words.isEmpty()
                || tokens.get(tokens.size() - 1).is(";")
                || Runs.end(tokens, end) < tokens.size()
                || !titles.takeAll(words)) {
            return false;
        }
        finish();
        List<Value> values = Runs.values(tokens.subList(end, tokens.size()));
        int width = values.size() % words.size() == 0 ? words.size() : values.size();
        for (int from = 0; from < values.size(); from += width) {
            add(tokens.get(0).line(), values.subList(from, from + width), Setting.OWN);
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
        // Most of a maze's numbers, and three numbers at least for every two other cells.
        long numbers = cells.stream().filter(token -> token.is(Kind.NUMBER)).count();
        return (Shapes.isBoard(run.get(0)) && !Shapes.isNearlyCase(run.get(0).items()))
                || (2 * numbers > Name.OPEN_MAZE.size()
                        && 2 * numbers > 3 * (cells.size() - numbers)
                        && !Shapes.isNearlyCase(run));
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
                } else if (after.is(Kind.WORD) && Character.isDigit(after.text().charAt(0)) && !Shapes.isCase(values)) {
                    values.add(literals.valueOf(after));
                }
                add(run.get(0).line(), values, Setting.PROSE);
                StatedResults.around(tokens, end - 1, literals, found);
            } else {
                rest.addAll(run);
            }
        }
        return rest;
    }

    private void addLine(int line, List<Value> values, boolean labelled) {
        boolean mayListNumbers = Shapes.isNearlyCase(values)
                && (labelled || values.size() > Name.OPEN_MAZE.size() + 2)
                && Shapes.isRising(values);
        if (mayListNumbers || Shapes.isCase(Shapes.withPairsOpened(values)) || values.size() >= Name.OPEN_MAZE.size()) {
            finish();
            add(line, values, mayListNumbers ? Setting.PROSE : Setting.OWN);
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
        pendingIsMeant |= values.size() > 1 || Shapes.isBoard(values.get(0));
        if (pending.size() <= Name.OPEN_MAZE.size() + 1 && Shapes.isCase(pending)) {
            finish();
        }
    }

    private void add(int line, List<Value> values, Setting setting) {
        found.add(titles.bind(line, values).in(setting));
        foundJustBefore = found.size();
    }

    /** Ends the case whose lines were being gathered. */
    void finish() {
        if (!pending.isEmpty()) {
            Setting oneALine = Shapes.isNearlyCase(pending) ? Setting.PROSE : Setting.INCIDENTAL;
            add(pendingLine, List.copyOf(pending), pendingIsMeant ? Setting.OWN : oneALine);
        }
        pending.clear();
        pendingIsMeant = false;
    }
}
