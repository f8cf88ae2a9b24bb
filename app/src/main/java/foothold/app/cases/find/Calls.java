package foothold.app.cases.find;

import foothold.app.cases.syntax.ArrayLiterals;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the calls of {@code solution}, whose arguments may be literals, variables, or elements in a loop. */
final class Calls {
    private static final Set<String> DEFINERS = Set.of("def", "function", "func", "fun", "fn");

    private final Map<Candidate, Integer> lastLines = new HashMap<>();

    /** The first number of every argument passed. */
    private final Set<Token> passed = Collections.newSetFromMap(new IdentityHashMap<>(2));

    static boolean isSolution(Token word) {
        return word.is(Kind.WORD) && word.text().regionMatches(true, 0, "solution", 0, "solution".length());
    }

    /** Returns whether the group at {@code index} is a function's parameters. */
    static boolean isDefinition(List<Token> tokens, int index) {
        Token group = tokens.get(index);
        if (!group.isGroup("(")) {
            return false;
        }
        List<Token> first = Scope.parts(group.inner()).stream().findFirst().orElse(List.of());
        boolean typed = first.size() > 1
                && ArrayLiterals.isTypePart(first.get(0))
                && first.get(first.size() - 1).is(Kind.WORD);
        Token definer = Token.at(tokens, index - 2);
        return (definer.is(Kind.WORD) && DEFINERS.contains(definer.text()))
                || (isSolution(Token.at(tokens, index - 1))
                        && typed
                        && !first.get(0).isLiteral()
                        && !first.get(0).is("new"))
                || (Token.at(tokens, index + 1).isGroup("{")
                        && group.inner().stream().noneMatch(Token::isLiteral));
    }

    List<Candidate> read(Token call, Scope scope) {
        List<List<Token>> arguments = Scope.parts(call.inner());
        List<Token> first = arguments.get(0);
        List<Token> index = Token.at(first, 1).isGroup("[") ? first.get(1).inner() : List.of();
        boolean loops =
                index.size() == 1 && index.get(0).is(Kind.WORD) && scope.valueOf(index) instanceof Value.Unknown;
        int turns = loops ? scope.valueOf(first.get(0)).items().size() : 0;
        List<Candidate> candidates = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            Scope inLoop = scope.inner();
            inLoop.set(index.get(0).text(), Value.Numeral.of(turn, call.line()));
            candidates.add(read(call, arguments, inLoop));
        }
        return turns > 0 ? candidates : List.of(read(call, arguments, scope));
    }

    private Candidate read(Token call, List<List<Token>> arguments, Scope scope) {
        List<Value> positional = new ArrayList<>();
        List<Name> keywords = new ArrayList<>();
        List<Value> all = new ArrayList<>();
        for (List<Token> argument : arguments) {
            boolean labelled = Assignment.isOperator(Token.at(argument, 1));
            Value value = scope.valueOf(argument.subList(labelled ? 2 : 0, argument.size()));
            Optional<Name> name = labelled ? Name.ofWord(argument.get(0).text()) : Optional.empty();
            if (name.isPresent()) {
                keywords.add(name.get());
            } else {
                positional.add(value);
            }
            all.add(value);
            firstNumber(value).ifPresent(passed::add);
        }
        Candidate candidate;
        if (keywords.isEmpty()) {
            candidate = Candidate.byPosition(call.line(), all);
        } else {
            List<Name> order = Name.PLATFORMS.contains(keywords.get(0)) ? Name.PLATFORMS : Name.OPEN_MAZE;
            keywords.addAll(0, order.subList(0, Math.min(order.size(), positional.size())));
            candidate = Candidate.byColumns(call.line(), keywords, all);
        }
        lastLines.put(candidate, call.inner().get(call.inner().size() - 1).line());
        long unknown = all.stream().filter(Value.Unknown.class::isInstance).count();
        return candidate.doubtful(2 * unknown > all.size() || (all.size() < 3 && !Shapes.isNearlyCase(all)));
    }

    private static Optional<Token> firstNumber(Value value) {
        Value first = value;
        while (!first.items().isEmpty()) {
            first = first.items().get(0);
        }
        return first instanceof Value.Numeral number ? Optional.of(number.token()) : Optional.empty();
    }

    /** Returns whether {@code candidate} is only the declarations of what a call was passed. */
    boolean repeats(Candidate candidate) {
        return !lastLines.isEmpty()
                && !lastLines.containsKey(candidate)
                && candidate.arguments().stream()
                        .flatMap(value -> firstNumber(value).stream())
                        .anyMatch(passed::contains);
    }

    int lastLine(Candidate candidate) {
        return lastLines.getOrDefault(candidate, candidate.line());
    }
}
