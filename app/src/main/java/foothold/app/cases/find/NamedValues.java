package foothold.app.cases.find;

import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows a block's assignments: each sets a variable, and those to a case's names gather into cases. */
final class NamedValues {
    private final List<Candidate> found;
    private final boolean program;

    private @Nullable Candidate current;
    private @Nullable Name firstName;
    private int lastLine;
    private boolean inProse;

    NamedValues(List<Candidate> found, boolean program) {
        this.found = found;
        this.program = program;
    }

    /** Returns {@code statement} without the values that were taken. */
    List<Token> take(List<Token> statement, Scope scope) {
        List<Token> tokens = withOperator(statement);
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
                boolean taken = apply(assignment, tokens.get(i).is(":"), scope);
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

    /** Reads a row of a table turned on its side, such as {@code n 3} or {@code | n | 3 |}, as an assignment. */
    private static List<Token> withOperator(List<Token> statement) {
        if (statement.size() > 6) {
            return statement;
        }
        List<Token> cells =
                statement.stream().filter(token -> !token.isOneOf("|,;")).toList();
        Token name = Token.at(cells, 0);
        Token value = Token.at(cells, 1);
        boolean indexes = value.is(Kind.GROUP) && value.glued() && statement.size() == 2;
        return cells.size() == 2
                        && name.is(Kind.WORD)
                        && Name.ofKey(name.text()).isPresent()
                        && value.isLiteral()
                        && !indexes
                ? List.of(name, new Token(Kind.SYMBOL, ":", List.of(), name.line(), false), value)
                : statement;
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
            // A program numbers the variables of its tests: board1, board2.
            Optional<Name> name = Name.ofWord(program ? variable.text().replaceFirst("\\d+$", "") : variable.text());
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
            found.add(current.doubtful(!current.isMostlyKnown() && (inProse || unknown)));
        }
        current = null;
        inProse = false;
    }
}
