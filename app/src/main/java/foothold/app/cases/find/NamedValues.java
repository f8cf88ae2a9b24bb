package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a block's assignments: each sets a variable, and those to a case's names gather into cases. */
final class NamedValues {
    private final List<Candidate> found;
    private final boolean program;

    /** Whether the block is in brackets, where a name or two is a remark. */
    private final boolean nested;

    private @Nullable Candidate current;
    private @Nullable Name firstName;
    private int lastLine;
    private boolean inProse;

    NamedValues(List<Candidate> found, boolean program, boolean nested) {
        this.nested = nested;
        this.found = found;
        this.program = program;
    }

    /** Returns {@code statement} without the values that were taken. */
    List<Token> take(List<Token> statement, Scope scope) {
        List<Token> tokens = withOperator(statement);
        if (current != null && !current.arguments().isEmpty() && namesWholeCase(tokens)) {
            finish(); // or a case that lacks a value would take it from this one
        }
        List<Token> rest = new ArrayList<>();
        int kept = 0;
        int floor = 0;
        for (int i = 0; i < tokens.size(); i++) {
            forgetIfChanged(tokens, i, scope);
            Optional<Assignment> read = i >= floor && Assignment.isOperator(tokens.get(i))
                    ? Assignment.at(tokens, i, floor, scope)
                    : Optional.empty();
            if (read.isPresent()) {
                Assignment assignment = read.get();
                spoilIfElement(assignment, i);
                boolean endsBareCase = current == null && statesResult(assignment, tokens);
                boolean taken = !endsBareCase && apply(assignment, tokens.get(i).is(":"), scope);
                if (taken) {
                    rest.addAll(tokens.subList(kept, assignment.from()));
                    kept = assignment.to();
                }
                floor = taken ? assignment.to() : i + 1;
            }
        }
        rest.addAll(tokens.subList(kept, tokens.size()));
        if (kept > 0) {
            inProse |= rest.stream().anyMatch(token -> token.is(Kind.WORD));
        } else if (program) {
            finish();
        }
        return rest;
    }

    /** {@code board[0][1] = 0} changes the case being gathered in a way that is not followed. */
    private void spoilIfElement(Assignment assignment, int operator) {
        Token variable = assignment.names().get(0);
        boolean isElement =
                assignment.names().size() == 1 && assignment.to() == operator + 1 && assignment.from() < operator - 1;
        if (isElement
                && current != null
                && Name.ofWord(variable.text()).filter(current::has).isPresent()) {
            if (current.isComplete()) { // otherwise the call, or the values still to come, will miss it
                found.add(Candidate.broken(variable.line(), Finder.MESSAGES.message("changed", variable.text())));
            }
            current = null;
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
        return followsValues && Name.ofWord(assignment.names().get(0).text()).equals(Optional.of(Name.RESULT));
    }

    /** Reads names that only stand before their values, as in {@code n 3 m 4} or {@code | n | 3 |}, as assignments. */
    private static List<Token> withOperator(List<Token> statement) {
        List<Token> cells =
                statement.stream().filter(token -> !token.isOneOf("|,;")).toList();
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

    private static void forgetIfChanged(List<Token> tokens, int index, Scope scope) {
        Token token = tokens.get(index);
        if (token.is("+=") || token.is("-=") || token.is("*=") || token.is("/=") || token.is("++") || token.is("--")) {
            Token before = Token.at(tokens, index - 1);
            scope.forget((before.is(Kind.WORD) ? before : Token.at(tokens, index + 1)).text());
        } else if (token.is("for")) {
            List<Token> head = Token.at(tokens, index + 1).isGroup("(")
                    ? tokens.get(index + 1).inner()
                    : tokens.subList(index, tokens.size());
            head.stream()
                    .takeWhile(word -> !(word.is("in") || word.is("of") || Assignment.isOperator(word)))
                    .limit(32)
                    .forEach(word -> scope.forget(word.text()));
        }
    }

    private boolean apply(Assignment assignment, boolean colon, Scope scope) {
        boolean taken = false;
        for (int i = 0; i < assignment.names().size(); i++) {
            Token variable = assignment.names().get(i);
            Value value = assignment.values().get(i);
            if (!colon) {
                scope.set(variable.text(), value);
            }
            // Tests number their variables: board1, board2. Outside a program, x1 is more likely something else.
            String stem = variable.text().replaceFirst("(?<=\\D)\\d+$", "");
            Optional<Name> name = Name.ofWord(program || stem.length() > 1 ? stem : variable.text());
            if (name.isPresent() && !(program && value instanceof Value.Unknown)) {
                taken |= name.get() == Name.RESULT
                        ? addResult(value, variable)
                        : add(name.get(), value, variable.line());
            }
        }
        return taken;
    }

    private boolean add(Name name, Value value, int line) {
        if (current != null && line != lastLine) {
            boolean isNext = current.isComplete()
                    ? current.has(name) || current.isPlatforms() != Name.PLATFORMS.contains(name)
                    : name == firstName && !current.arguments().isEmpty();
            if (isNext) {
                finish();
            }
        } else if (current != null && current.isComplete() && name == firstName) {
            finish();
        }
        if (current == null) {
            current = new Candidate(line);
            firstName = name;
        }
        current.put(name, value);
        lastLine = line;
        return true;
    }

    private boolean addResult(Value value, Token variable) {
        if (program && !variable.text().startsWith("expect")) {
            return false; // a program's answer and result are its own working
        }
        if (current != null && !current.has(Name.RESULT) && (current.isComplete() || variable.is("result"))) {
            current.put(Name.RESULT, value);
            return true;
        }
        if (current == null && !found.isEmpty() && found.get(found.size() - 1).offerResult(value)) {
            return true;
        }
        return variable.is("result")
                && (value instanceof Value.Numeral || Shapes.isWalk(value))
                && startWith(value, variable.line());
    }

    private boolean startWith(Value result, int line) {
        finish();
        return add(Name.RESULT, result, line);
    }

    /** Ends the case being gathered. */
    void finish() {
        if (current != null
                && (program ? current.isTest() : !current.arguments().isEmpty())) {
            boolean unknown = current.arguments().stream().anyMatch(Value.Unknown.class::isInstance);
            found.add(current.doubtful(!current.isMostlyKnown() && (inProse || nested || unknown)));
        }
        current = null;
        inProse = false;
    }
}
