package foothold.app.cases.find;

import foothold.app.cases.syntax.ArrayLiterals;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows a block's assignments: each sets a variable, and those to a case's names gather into cases. */
final class NamedValues {
    private static final Pattern NUMBERED = Pattern.compile("(?<=\\D)\\d++$");

    private final List<Candidate> found;
    private final Scope scope;
    private final Dialect dialect;

    /** Whether the block is in brackets, where a name or two is a remark. */
    private final boolean nested;

    private @Nullable Candidate current;
    private final List<String> variables = new ArrayList<>();
    private Name firstName = Name.RESULT;
    private int lastLine;
    private boolean inProse;

    NamedValues(List<Candidate> found, Scope scope, Dialect dialect, boolean nested) {
        this.found = found;
        this.scope = scope;
        this.dialect = dialect;
        this.nested = nested;
    }

    /** Returns {@code statement} without the values that were taken. */
    List<Token> take(Statement statement) {
        List<Token> tokens = withOperators(statement.tokens());
        if (current != null && !current.arguments().isEmpty() && namesWholeCase(tokens)) {
            finish(); // or a case that lacks a value would take it from this one
        }
        Set<Token> assigned = Collections.newSetFromMap(new IdentityHashMap<>(2));
        List<Token> rest = new ArrayList<>();
        int kept = 0;
        int plainTo = 0;
        for (int i = 0, floor = 0; i < tokens.size(); i++) {
            Assignment read = i >= floor && Assignment.isOperator(tokens.get(i))
                    ? Assignment.at(tokens, i, floor, scope).orElse(null)
                    : null;
            if (read == null) {
                continue;
            }
            boolean colon = tokens.get(i).is(":");
            boolean sets = !colon
                    && (!dialect.program() || (plainTo >= 0 && read.isPlain(tokens, Math.min(plainTo, read.from()))));
            plainTo = colon ? plainTo : sets ? read.to() : -1;
            for (int n = 0; sets && n < read.names().size(); n++) {
                scope.set(read.names().get(n).text(), read.values().get(n));
                assigned.add(read.names().get(n));
            }
            boolean taken =
                    (sets || colon) && !(current == null && statesResult(read, tokens)) && gather(read, tokens, sets);
            if (taken) {
                rest.addAll(tokens.subList(kept, read.from()));
                kept = read.to();
            }
            floor = taken ? read.to() : read.valuesFrom();
        }
        rest.addAll(tokens.subList(kept, tokens.size()));
        if (dialect.program() || (!variables.isEmpty() && !Token.at(tokens, 2).is(Kind.WORD))) { // or it is a sentence
            Uses.follow(new Statement(tokens), assigned, scope, dialect);
        }
        inProse |= kept > 0 && rest.stream().anyMatch(token -> token.is(Kind.WORD));
        refuseIfChanged();
        if (kept == 0 && dialect.program()) {
            finish();
        }
        return rest;
    }

    /** What takes all of a case's variables at once runs the case. What takes only some of them changes it. */
    private void refuseIfChanged() {
        List<Value> changed = variables.stream()
                .map(scope::get)
                .filter(Value.Changed.class::isInstance)
                .toList();
        if (current != null && !changed.isEmpty()) {
            Value.Changed first = (Value.Changed) changed.get(0);
            boolean runs = current.isComplete()
                    && changed.size() == current.arguments().size();
            current = runs ? current : current.movedTo(first.line()).broken("changed", first.text());
            variables.clear();
        }
    }

    private static boolean namesWholeCase(List<Token> tokens) {
        Set<Name> names = EnumSet.noneOf(Name.class);
        for (int i = 1; i < tokens.size(); i++) {
            if (Assignment.isOperator(tokens.get(i))) {
                Name.ofWord(tokens.get(i - 1).text()).ifPresent(names::add);
            }
        }
        return names.containsAll(Name.OPEN_MAZE) || names.containsAll(Name.PLATFORMS);
    }

    /** Returns whether it is the result of values just before it on its line, and so not that of the case above. */
    private static boolean statesResult(Assignment assignment, List<Token> tokens) {
        int before = assignment.from() - 1;
        while (Token.at(tokens, before).is(Kind.SYMBOL)) {
            before--;
        }
        boolean followsValues = Token.at(tokens, before).is(Kind.GROUP)
                || (before >= Name.OPEN_MAZE.size() - 1 && tokens.get(before).is(Kind.NUMBER));
        return followsValues && Name.isResult(assignment.names().get(0).text());
    }

    /** Reads names that only stand before their values, as in {@code n 3 m 4} or {@code | n | 3 |}, as assignments. */
    private static List<Token> withOperators(List<Token> statement) {
        List<Token> cells = BareValues.cells(statement);
        List<Token> assignments = new ArrayList<>();
        for (int i = 0; i < cells.size(); i += 2) {
            Token name = cells.get(i);
            Token value = Token.at(cells, i + 1);
            boolean indexes = value.is(Kind.GROUP) && value.glued() && (statement.size() == 2 || cells.size() > 2);
            if (!name.is(Kind.WORD) || Name.ofKey(name.text()).isEmpty() || !value.isLiteral() || indexes) {
                return statement;
            }
            assignments.addAll(List.of(name, new Token(Kind.SYMBOL, ":", List.of(), name.line(), false), value));
        }
        return assignments.isEmpty() ? statement : assignments;
    }

    private boolean gather(Assignment assignment, List<Token> tokens, boolean isVariable) {
        boolean taken = false;
        for (int i = 0; i < assignment.names().size(); i++) {
            Token variable = assignment.names().get(i);
            Value value = assignment.values().get(i);
            // Tests number their variables: board1, board2. Outside a program, x1 is more likely something else.
            String stem = NUMBERED.matcher(variable.text()).replaceFirst("");
            Optional<Name> name = Name.ofWord(dialect.program() || stem.length() > 1 ? stem : variable.text());
            if (name.isEmpty() || (dialect.program() && !value.isWritten())) {
                continue;
            }
            if (name.get() == Name.RESULT) {
                // What code declares as its answer or its result is its own working.
                boolean declared = dialect.program()
                        || ArrayLiterals.isTypePart(tokens.get(0))
                        || tokens.get(0).isIn(Assignment.DECLARERS);
                taken |= (!declared || variable.text().startsWith("expect")) && addResult(value, variable);
            } else {
                add(name.get(), value, variable.line());
                if (isVariable && variables.size() < Name.values().length) {
                    variables.add(variable.text());
                }
                taken = true;
            }
        }
        return taken;
    }

    private void add(Name name, Value value, int line) {
        if (current != null && beginsNext(current, name, line)) {
            finish();
        }
        if (current == null) {
            current = Candidate.at(line);
            firstName = name;
        }
        current = current.with(name, value);
        lastLine = line;
    }

    /** On one line a name that comes again is more likely a slip than a new case. */
    private boolean beginsNext(Candidate gathered, Name name, int line) {
        if (!gathered.isComplete()) {
            return line != lastLine
                    && name == firstName
                    && !gathered.arguments().isEmpty();
        }
        return line == lastLine
                ? name == firstName
                : gathered.has(name) || gathered.isPlatforms() != Name.PLATFORMS.contains(name);
    }

    private boolean addResult(Value value, Token variable) {
        if (current != null && !current.has(Name.RESULT) && (current.isComplete() || variable.is("result"))) {
            current = current.with(Name.RESULT, value);
        } else if (current != null || !StatedResults.offerToLast(found, value)) {
            if (!variable.is("result") || !(value instanceof Value.Numeral || Shapes.isWalk(value))) {
                return false;
            }
            finish(); // it comes before its case
            add(Name.RESULT, value, variable.line());
        }
        return true;
    }

    /** Ends the case being gathered. */
    void finish() {
        if (current != null && !current.arguments().isEmpty()) {
            boolean mentioned =
                    inProse || nested || !current.arguments().stream().allMatch(Value::isWritten);
            Candidate candidate =
                    current.in(dialect.program() ? Setting.VARIABLES : mentioned ? Setting.PROSE : Setting.OWN);
            if (!dialect.program() || candidate.counts()) {
                found.add(candidate);
            }
        }
        current = null;
        variables.clear();
        inProse = false;
    }
}
