package foothold.app.cases.find;

import foothold.app.cases.syntax.Lexer;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import foothold.app.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads JSON, code and prose, one statement at a time and into every pair of brackets. A case is there in one of four
 * ways: as named values, as bare values on a line, as the arguments of a call, or as a list.
 */
final class FreeText {
    private final List<Candidate> found = new ArrayList<>();
    private final Titles titles = new Titles();

    /** The last line of each call that has several, by its first. */
    private final Map<Integer, Integer> lastLines = new HashMap<>();

    private Calls calls = new Calls(found);
    private Dialect dialect = Dialect.DATA;

    /** Returns whether {@code line} is a case's bare values. */
    static boolean isRow(Line line) {
        return line.code().length() < Header.LONGEST && BareValues.isRow(Lexer.tokens(line.number(), line.code()));
    }

    /** Reads lines where only cases belong, and so returns one at least. */
    static List<Candidate> meantAsCases(List<Line> lines, Candidate ifNone) {
        List<Candidate> all = new FreeText().read(lines);
        List<Candidate> counting = all.size() < 2
                ? List.of()
                : all.stream().filter(Candidate::counts).toList();
        return counting.isEmpty() ? List.of((all.isEmpty() ? ifNone : all.get(0)).in(Setting.OWN)) : counting;
    }

    /** Reads the next part of the text. Titles and the dialect hold on from earlier parts, and variables do not. */
    List<Candidate> read(List<Line> lines) {
        found.clear();
        calls = new Calls(found);
        List<Token> tokens;
        try {
            tokens = Lexer.tokens(lines);
        } catch (UserError tooLarge) {
            return List.of(Candidate.at(lines.get(0).number()).broken(tooLarge));
        }
        dialect = dialect.with(tokens);
        readBlock(tokens, new Scope(dialect.code()), true, true);
        List<Candidate> cases = calls.withoutRepeats();
        Map<Integer, Line> remarks = new HashMap<>();
        lines.stream().filter(line -> !line.comment().isBlank()).forEach(line -> remarks.put(line.number(), line));
        for (int i = cases.size() - 1; i >= 0 && !remarks.isEmpty(); i--) {
            Line remark = remarks.remove(
                    lastLines.getOrDefault(cases.get(i).line(), cases.get(i).line()));
            StatedResults.fromRemark(remark == null ? Line.NONE : remark, cases.subList(i, i + 1));
        }
        return cases;
    }

    /** @param states whether a comparison in it states a result */
    private void readBlock(List<Token> tokens, Scope scope, boolean outermost, boolean states) {
        NamedValues named = new NamedValues(found, scope, dialect, !outermost);
        BareValues bare = new BareValues(found, titles);
        List<Statement> statements = Statement.split(tokens, dialect.program());
        if (dialect.program()) {
            statements.forEach(statement -> Uses.learnFunctions(statement, scope, dialect));
        }
        boolean inBrokenObject = false; // its last number may be cut short too
        for (Statement statement : statements) {
            Token first = statement.tokens().get(0);
            Optional<Candidate> fault = statement.bracketFault(dialect.program(), outermost);
            if (fault.isPresent()) {
                found.add(fault.get());
                inBrokenObject = first.is("{");
            } else if (!(inBrokenObject && first.is(Kind.STRING))) {
                List<Token> rest = named.take(statement);
                readGroups(outermost ? bare.take(rest) : rest, scope, outermost, states);
            }
        }
        named.finish();
        bare.finish();
    }

    private void readGroups(List<Token> tokens, Scope scope, boolean outermost, boolean states) {
        for (int i = 0; i < tokens.size(); i++) {
            Token group = tokens.get(i);
            Optional<Definition> function = dialect.program() ? Definition.at(tokens, i) : Optional.empty();
            if (function.isPresent()) {
                Scope inside = scope.inner();
                function.get().parameters().forEach(name -> inside.set(name, new Value.Unknown(name)));
                readGroup(function.get().body(), Token.NONE, inside, false, true);
                i = function.get().to();
            } else if (group.is(Kind.GROUP) && !Calls.isParameters(tokens, i)) {
                Token before = Token.at(tokens, i - 1);
                Token callee = group.isGroup("(") && before.is(Kind.WORD) ? before : Token.NONE;
                boolean stated = states && !(dialect.program() && StatedResults.isInDoubt(tokens, i));
                int start = found.size();
                if (Calls.isSolution(callee.text()) && calls.read(group, scope)) {
                    lastLines.put(
                            group.line(),
                            group.inner().get(group.inner().size() - 1).line());
                } else {
                    readGroup(group, callee, scope, outermost && tokens.size() <= 2, stated);
                }
                if (stated && found.size() == start + 1) {
                    StatedResults.around(tokens, i, scope, found);
                }
            }
        }
    }

    /** @param alone whether nothing else stands on its line */
    private void readGroup(Token group, Token callee, Scope scope, boolean alone, boolean states) {
        int start = found.size();
        if (Members.isObject(group)) {
            readObject(Members.of(group, scope), scope);
        } else if (group.isGroup(":") || !readList(group, callee, scope, alone)) {
            List<List<Token>> parts = Scope.parts(group.inner());
            if (parts.stream().allMatch(part -> part.size() == 1 && !part.get(0).is(Kind.TOO_DEEP))) {
                readElements(parts.stream().map(part -> part.get(0)).toList(), scope);
            } else {
                readBlock(group.inner(), scope.inner(), false, states);
            }
            if (states && found.size() == start + 1 && !group.isGroup(":")) {
                StatedResults.among(group, callee, scope, found);
            }
        }
    }

    /** Returns whether {@code group} is titles, a case or a board, so that there is nothing more to find in it. */
    private boolean readList(Token group, Token callee, Scope scope, boolean alone) {
        if (group.inner().stream().anyMatch(Members::isObject)) {
            return false;
        }
        // A helper's arguments are often the solution's own parameters, so variables count only in a plain list.
        boolean plain = !callee.is(Kind.WORD) && group.inner().stream().anyMatch(Token::isLiteral);
        Members members = Members.of(group, scope);
        List<Value> values = (plain ? scope : new Scope(dialect.code())).elements(members.leading());
        boolean isBoard = Shapes.isBoard(new Value.Items(values));
        boolean isCase = Shapes.isCase(values) && !isBoard;
        if (isCase || Shapes.isNearlyCase(values)) {
            Setting setting =
                    dialect.program() || !(isCase || alone) ? Setting.INCIDENTAL : isCase ? Setting.PROSE : Setting.OWN;
            found.add(titles.bind(group.line(), values).in(setting));
            members.result().ifPresent(result -> StatedResults.offerToLast(found, result));
            return true;
        }
        return titles.takeStrings(values)
                || (isBoard && values.stream().noneMatch(row -> Shapes.isNearlyCase(row.items())));
    }

    /** In a list of cases every element is meant as one, though what stands beside a single case may be its result or its title. */
    private void readElements(List<Token> elements, Scope scope) {
        int start = found.size();
        List<Candidate> all = new ArrayList<>();
        for (Token element : elements) {
            int size = found.size();
            if (element.is(Kind.GROUP)) {
                readGroup(element, Token.NONE, scope, false, true);
            }
            found.subList(size, found.size())
                    .forEach(inside -> all.add(inside.counts() ? inside : inside.in(Setting.OWN)));
            if (found.size() == size
                    && !dialect.program()
                    && !titles.takeStrings(scope.valueOf(element).items())) {
                all.add(Candidate.at(element.line()).broken("element", Token.show(List.of(element))));
            }
        }
        List<Candidate> cases = found.subList(start, found.size());
        boolean alike = (cases.size() > 1 && !dialect.program())
                || elements.stream().allMatch(element -> element.is(Kind.GROUP) || element.is("null"));
        boolean nestsLists = cases.size() >= elements.size() && all.size() > cases.size();
        if (alike && !nestsLists && cases.stream().anyMatch(Candidate::counts)) {
            cases.clear();
            found.addAll(all);
        }
    }

    /** An object is a case if it has a case's keys, whatever else it has. Any other may hold cases. */
    private void readObject(Members members, Scope scope) {
        int start = found.size();
        if (!members.named().isMostlyWritten()) {
            readGroups(members.others(), scope, false, true);
        }
        boolean holdsOne = found.size() == start + 1;
        if (found.size() == start && !members.named().arguments().isEmpty()) {
            found.add(members.named().in(dialect.program() ? Setting.VARIABLES : Setting.PROSE));
        }
        if (holdsOne || (dialect.program() && found.size() == start + 1)) {
            members.result().ifPresent(result -> StatedResults.offerToLast(found, result));
        }
    }
}
