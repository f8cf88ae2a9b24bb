package foothold.app.cases.find;

import foothold.app.cases.syntax.ArrayLiterals;
import foothold.app.cases.syntax.Lexer;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the calls of {@code solution}, whose arguments may be literals, variables, or elements in a loop. */
final class Calls {
    private static final Set<String> DEFINERS = Set.of("def", "function", "func", "fun", "fn");

    private final List<Candidate> found;

    /** The first number of every argument passed. */
    private final Set<Token> passed = Collections.newSetFromMap(new IdentityHashMap<>(2));

    Calls(List<Candidate> found) {
        this.found = found;
    }

    static boolean isSolution(String word) {
        return word.regionMatches(true, 0, "solution", 0, "solution".length());
    }

    /** Returns whether the group at {@code index} is a function's parameters. It may have no body, in C++. */
    static boolean isParameters(List<Token> tokens, int index) {
        Token group = tokens.get(index);
        List<Token> first = group.isGroup("(")
                ? Scope.parts(group.inner()).stream().findFirst().orElse(List.of())
                : List.of();
        boolean typed = first.size() > 1
                && first.get(0).is(Kind.WORD)
                && !first.get(0).is("new")
                && ArrayLiterals.isTypePart(first.get(0))
                && first.get(first.size() - 1).is(Kind.WORD);
        return group.isGroup("(")
                && (Token.at(tokens, index - 2).isIn(DEFINERS)
                        || (typed && isSolution(Token.at(tokens, index - 1).text()))
                        || (Token.at(tokens, index + 1).isGroup("{")
                                && group.inner().stream().noneMatch(Token::isLiteral)));
    }

    /** Returns whether {@code call} has arguments of its own, and is not passed a list or an object that is read as such. */
    boolean read(Token call, Scope scope) {
        List<List<Token>> arguments = Scope.parts(call.inner());
        List<Token> first = arguments.isEmpty() ? List.of() : arguments.get(0);
        if (arguments.size() < 2) {
            Value spread = scope.valueOf(Token.at(first, first.size() - 1));
            if (spread instanceof Value.Changed changed && changed.isWritten()) {
                notePassed(changed.was().items());
                found.add(Candidate.at(changed.line()).broken("changed", changed.text()));
            }
            return false;
        }
        List<Token> index = Token.at(first, 1).isGroup("[") ? first.get(1).inner() : List.of();
        boolean loops =
                index.size() == 1 && index.get(0).is(Kind.WORD) && !(scope.valueOf(index) instanceof Value.Numeral);
        int turns = loops ? scope.valueOf(first.get(0)).items().size() : 0;
        for (int turn = 0; turn < Math.max(1, turns); turn++) {
            Scope inLoop = scope.inner();
            if (turns > 0) {
                inLoop.set(index.get(0).text(), Value.Numeral.of(turn, call.line()));
            }
            found.add(read(call, arguments, inLoop).in(Setting.CALL));
        }
        return true;
    }

    private Candidate read(Token call, List<List<Token>> arguments, Scope scope) {
        List<Name> names = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        for (List<Token> argument : arguments) {
            boolean labelled = Assignment.isOperator(Token.at(argument, 1));
            values.add(scope.valueOf(argument.subList(labelled ? 2 : 0, argument.size())));
            Name.ofWord(labelled ? argument.get(0).text() : "").ifPresent(names::add);
        }
        notePassed(values);
        if (names.isEmpty()) {
            return Candidate.byPosition(call.line(), values);
        }
        List<Name> order = Name.PLATFORMS.contains(names.get(0)) ? Name.PLATFORMS : Name.OPEN_MAZE;
        names.addAll(0, order.subList(0, Math.min(order.size(), values.size() - names.size())));
        return Candidate.byNames(call.line(), names, values);
    }

    private void notePassed(List<Value> arguments) {
        arguments.forEach(value -> firstNumber(value).ifPresent(passed::add));
    }

    private static Optional<Token> firstNumber(Value value) {
        Value first = value instanceof Value.Changed changed ? changed.was() : value;
        for (int depth = 0; depth < Lexer.MOST_LEVELS && !first.items().isEmpty(); depth++) {
            first = first.items().get(0);
        }
        return first instanceof Value.Numeral number ? Optional.of(number.token()) : Optional.empty();
    }

    /** Returns what was found, without the declarations of what a call was passed. */
    List<Candidate> withoutRepeats() {
        List<Candidate> kept = new ArrayList<>(found);
        kept.removeIf(candidate -> !passed.isEmpty()
                && candidate.setting() != Setting.CALL
                && candidate.arguments().stream()
                        .flatMap(value -> firstNumber(value).stream())
                        .anyMatch(passed::contains));
        return kept;
    }
}
