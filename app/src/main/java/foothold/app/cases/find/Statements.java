package foothold.app.cases.find;

import static foothold.app.cases.find.Finder.MESSAGES;

import foothold.app.cases.syntax.Lexer;
import foothold.app.cases.syntax.Line;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads JSON, code and prose, one statement at a time and into every pair of brackets. A case is there in one of four
 * ways: as named values, as bare values on a line, as the arguments of a call, or as a list.
 */
final class Statements {
    private static final Set<String> KEYWORDS = Set.of("def", "class", "function", "func", "fun", "import", "void");

    private final List<Candidate> found = new ArrayList<>();
    private final Calls calls = new Calls();
    private final Positions positions = new Positions();

    /** Whether the text is a program, whose own lists and variables are no mistakes. */
    private final boolean program;

    private Statements(boolean program) {
        this.program = program;
    }

    static List<Candidate> find(List<Line> lines) {
        List<Token> tokens = Lexer.tokens(lines);
        Statements statements = new Statements(isProgram(tokens));
        statements.readBlock(tokens, new Scope(), true);
        statements.found.removeIf(statements.calls::repeats);
        StatedResults.fromRemarks(lines, statements.found, statements.calls);
        return statements.found;
    }

    private static boolean isProgram(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token next = Token.at(tokens, i + 1);
            if ((token.is(Kind.WORD) && KEYWORDS.contains(token.text()) && next.is(Kind.WORD))
                    || (Calls.isSolution(token) && (next.isGroup("(") || next.is("(")))
                    || isProgram(token.inner())) {
                return true;
            }
        }
        return false;
    }

    private void readBlock(List<Token> tokens, Scope outer, boolean outermost) {
        NamedValues named = new NamedValues(found, program, !outermost);
        BareValues bare = new BareValues(found, positions);
        Scope scope = outer;
        boolean inBrokenObject = false; // its last number may be cut short too
        int defIndent = -1; // a Python function's variables end where its indent does
        for (Statement statement : Statement.split(tokens, program)) {
            List<Token> words = statement.tokens();
            if (statement.indent() <= defIndent && statement.beginsLine()) {
                named.finish();
                scope = outer;
                defIndent = -1;
            }
            if (defIndent < 0 && words.get(0).is("def")) {
                scope = outer.inner();
                defIndent = statement.indent();
            }
            if (isBroken(statement, outermost)) {
                inBrokenObject = words.get(0).is("{");
            } else if (!(inBrokenObject && words.get(0).is(Kind.STRING))) {
                List<Token> rest = named.take(words, scope);
                readGroups(outermost ? bare.take(rest) : rest, scope, outermost);
            }
        }
        named.finish();
        bare.finish();
    }

    /** Reports a bracket without a partner where it may have cut a case short. */
    private boolean isBroken(Statement statement, boolean outermost) {
        List<Token> tokens = statement.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.isOneOf("([{]}")) { // a lone ")" numbers an item, or smiles
                boolean inCall = token.is("(") && Calls.isSolution(Token.at(tokens, i - 1));
                boolean opensData = tokens.get(0).isOneOf("[{");
                boolean data = program
                        ? outermost && (opensData || tokens.get(0).isLiteral()) && statement.isMostlyData()
                        : opensData || statement.isMostlyData();
                if (inCall || data) {
                    found.add(Candidate.broken(token.line(), MESSAGES.message("bracket", token.text())));
                    return true;
                }
            }
        }
        return false;
    }

    private void readGroups(List<Token> tokens, Scope scope, boolean outermost) {
        for (int i = 0; i < tokens.size(); i++) {
            Token group = tokens.get(i);
            if (!group.is(Kind.GROUP) || Calls.isDefinition(tokens, i)) {
                continue;
            }
            Token before = Token.at(tokens, i - 1);
            Token callee = group.isGroup("(") && before.is(Kind.WORD) ? before : Token.NONE;
            int start = found.size();
            if (Calls.isSolution(callee) && Scope.parts(group.inner()).size() > 1) {
                found.addAll(calls.read(group, scope));
            } else {
                readGroup(group, callee, scope, outermost && tokens.size() <= 2);
            }
            List<Candidate> added = found.subList(start, found.size());
            if (added.size() == 1) {
                StatedResults.around(tokens, i, scope, added.get(0));
            }
        }
    }

    private void readGroup(Token group, Token callee, Scope scope, boolean alone) {
        if (Members.isObject(group)) {
            readObject(group, scope);
            return;
        }
        // A helper's arguments are often the solution's own parameters, so variables count only in a plain list.
        boolean plain = !callee.is(Kind.WORD) && group.inner().stream().anyMatch(Token::isLiteral);
        boolean objects = group.inner().stream().anyMatch(Members::isObject);
        List<Value> values = objects ? List.of() : (plain ? scope : new Scope()).elements(group.inner());
        if (positions.takeTitles(values)) {
            return;
        }
        if (Shapes.isCase(values) && !Shapes.isBoard(new Value.Items(values))) {
            Candidate candidate = positions.bind(group.line(), values);
            found.add(candidate.doubtful(program && !Positions.isPlausible(values)));
        } else if (Shapes.isNearlyCase(values)) {
            found.add(positions.bind(group.line(), values).doubtful(program || !alone));
        } else if (!Shapes.isBoard(new Value.Items(values))
                || values.stream().anyMatch(row -> Shapes.isNearlyCase(row.items()))) {
            int start = found.size();
            readBlock(group.inner(), scope.inner(), false);
            trustSiblings(group, start);
            if (found.size() == start + 1) {
                StatedResults.among(group, callee, scope, found.get(start));
            }
        }
    }

    /** In a list of cases, every element is meant as one. */
    private void trustSiblings(Token group, int start) {
        List<Candidate> added = found.subList(start, found.size());
        List<List<Token>> parts = Scope.parts(group.inner());
        // What stands beside a single case may be its result or its title.
        boolean isData = !program && added.size() > 1;
        if (added.stream().allMatch(Candidate::isDoubtful)
                || !parts.stream()
                        .allMatch(part -> part.size() == 1
                                && (isData
                                        || part.get(0).is(Kind.GROUP)
                                        || part.get(0).is("null")))) {
            return;
        }
        added.forEach(candidate -> candidate.doubtful(false));
        if (added.size() < parts.size() && !program) {
            added.clear();
            for (List<Token> part : parts) {
                int size = found.size();
                readGroup(part.get(0), Token.NONE, new Scope(), true);
                found.subList(size, found.size()).forEach(candidate -> candidate.doubtful(false));
                if (found.size() == size
                        && !positions.takeTitles(
                                new Scope().elements(part.get(0).inner()))) {
                    found.add(Candidate.broken(part.get(0).line(), MESSAGES.message("element", Token.show(part))));
                }
            }
        }
    }

    /** An object is a case if it has a case's keys, whatever else it has. Any other may hold cases. */
    private void readObject(Token group, Scope scope) {
        Members members = Members.of(group, scope);
        Candidate own = members.candidate();
        int start = found.size();
        if (!own.isMostlyKnown()) {
            readGroups(members.others(), scope, false);
        }
        if (found.size() == start + 1) {
            members.result().ifPresent(found.get(start)::offerResult);
        } else if (found.size() == start && !own.arguments().isEmpty()) {
            found.add(own.doubtful(program ? !own.isTest() : !own.isMostlyKnown()));
            members.result().filter(result -> program).ifPresent(own::offerResult);
        }
    }
}
