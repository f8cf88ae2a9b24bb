package foothold.app.cases.find;

import foothold.app.cases.syntax.ArrayLiterals;
import foothold.app.cases.syntax.Scope;
import foothold.app.cases.syntax.Token;
import foothold.app.cases.syntax.Token.Kind;
import foothold.app.cases.syntax.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows what statements do with variables. No code is run, so a variable keeps its value only through uses that are
 * plainly harmless: printing it, reading an element or its length, passing it to {@code solution}, or giving it a second
 * name, which then shares its fate. Any other use is taken for a change.
 */
final class Uses {
    /** What may stand before and after a variable that is only read. */
    private static final Set<String> BEFORE =
            words(", ; = := : ? + - * / % < > ! | == != <= >= === !== => -> return in of"
                    + " if elif else while and or not is assert print");

    private static final Set<String> AFTER =
            words(", ; : ? + - * / % < > & | ^ == != <= >= === !== if else for and or not is in");

    private static final Set<String> READING_MEMBERS =
            words("length Length size Count count shape empty join toString equals GetLength");
    private static final Pattern READING_CALLS = Pattern.compile(
            "(?i)solution.*|print.*|log|write(line)?|assert.*|expect.*|format|join|len|sizeof|sum|abs|range|str|repr"
                    + "|(deep|content|contentDeep)?toString|stringify|deepcopy");

    /** These hand a list's own rows on. */
    private static final Set<String> PASSING_CALLS = words("enumerate zip reversed min max");

    /** The names after these are given values, up to the next of {@code TARGETS_END}. */
    private static final Set<String> TARGETS_BEGIN = words("for foreach lambda global nonlocal del import");

    private static final Set<String> LOOPS = words("for foreach");
    private static final Set<String> LOOP_SOURCES = words("in of :");
    private static final Set<String> TARGETS_END = words("in of : = :=");

    /** No function that a person wrote uses more names. It bounds the cost of each call. */
    private static final int MOST_NAMES = 300;

    /** What the brackets around a use do with it. */
    private enum Role {
        PASSES_ON,
        READS,
        UNKNOWN_CALL,
        TARGET
    }

    private final Scope scope;
    private final Dialect dialect;
    private final Consumer<Token> changes;

    /** Names that a function or a block has for itself, which hide the variables outside. */
    private final Set<String> own = new HashSet<>();

    private final Deque<String> ownInOrder = new ArrayDeque<>();

    private Set<Token> assigned = Set.of();
    private boolean inPythonFunction;

    private Uses(Scope scope, Dialect dialect, Consumer<Token> changes) {
        this.scope = scope;
        this.dialect = dialect;
        this.changes = changes;
    }

    /**
     * Marks in {@code scope} what {@code statement} may change, inner blocks included, before those are read.
     *
     * @param assigned the names in it whose new values the scope has already
     */
    static void follow(Statement statement, Set<Token> assigned, Scope scope, Dialect dialect) {
        Uses uses = new Uses(scope, dialect, name -> scope.change(name.text(), name.line()));
        uses.assigned = assigned;
        uses.scan(statement.tokens(), Role.PASSES_ON, List.of(), false);
    }

    /** Tells {@code scope} which outer variables each function changes, since they change where it is called. */
    static void learnFunctions(Statement statement, Scope scope, Dialect dialect) {
        for (int i = 0; i < statement.tokens().size(); i++) {
            Definition function = Definition.at(statement.tokens(), i).orElse(null);
            if (function != null && !function.name().isEmpty() && !Calls.isSolution(function.name())) {
                Set<String> changed = new LinkedHashSet<>();
                new Uses(scope.inner(), dialect, name -> changed.add(name.text())).scanBody(function);
                scope.define(function.name(), changed.stream().limit(MOST_NAMES).collect(Collectors.toSet()));
            }
        }
    }

    private void scanBody(Definition function) {
        inPythonFunction = function.body().isGroup(":");
        scanBlock(function.body(), function.parameters(), Role.PASSES_ON, List.of());
    }

    private void scanBlock(Token block, Set<String> parameters, Role role, List<Token> targets) {
        int outside = ownInOrder.size();
        parameters.forEach(this::hide);
        for (Statement inner : Statement.split(block.inner(), true)) {
            scan(inner.tokens(), role, targets, block.isGroup("{") || inPythonFunction);
        }
        while (ownInOrder.size() > outside) {
            own.remove(ownInOrder.pop());
        }
    }

    private void hide(String name) {
        if (own.add(name)) {
            ownInOrder.push(name);
        }
    }

    /**
     * @param outerTargets the names that the enclosing statement gives values to
     * @param declares whether a declaration here is of a new variable, which hides the outer one from there on
     */
    private void scan(List<Token> tokens, Role outer, List<Token> outerTargets, boolean declares) {
        List<Token> targets = new ArrayList<>(outerTargets);
        int operator = IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).is("=") || tokens.get(i).is(":="))
                .findFirst()
                .orElse(-1);
        // Through a reference of C++, anything may be done.
        Role role = Token.at(tokens, operator - 2).is("&") ? Role.UNKNOWN_CALL : outer;
        boolean inTargets = role == Role.TARGET;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            inTargets = token.isIn(TARGETS_BEGIN) || (inTargets && !token.isIn(TARGETS_END));
            Optional<Definition> function = Definition.at(tokens, i);
            if (function.isPresent()) {
                function.filter(it -> it.name().isEmpty()).ifPresent(this::scanBody); // it may be called at once
                i = function.get().to();
            } else if (token.is(Kind.TOO_DEEP)) {
                token.inner().forEach(changes);
            } else if (token.isGroup("(")
                    && Token.at(tokens, i - 1).isIn(LOOPS)
                    && !Token.at(tokens, i + 1).is("in")) {
                scan(
                        Stream.concat(Stream.of(tokens.get(i - 1)), token.inner().stream())
                                .toList(),
                        role,
                        List.of(),
                        false);
                inTargets = false;
            } else if (token.is(Kind.GROUP)) {
                if (inTargets || i == operator - 1) { // as in const [a, b] = board
                    token.inner().stream().filter(name -> name.is(Kind.WORD)).forEach(name -> addTarget(name, targets));
                }
                scanGroup(tokens, i, inTargets ? Role.TARGET : role, targets);
            } else if (token.is(Kind.WORD) && !token.isIn(TARGETS_BEGIN)) {
                int end = i + 1;
                while (Token.at(tokens, end).isGroup("[") && tokens.get(end).glued()) {
                    end++;
                }
                Token after = Token.at(tokens, end);
                boolean isType = (after.is(Kind.WORD) || after.is("&"))
                        && (ArrayLiterals.isTypePart(token) || token.isIn(Assignment.DECLARERS));
                if ((inTargets && !isType) || after.is("=") || after.is(":=") || (i < operator && after.is(","))) {
                    addTarget(token, targets);
                    give(tokens, i, end == i + 1, declares);
                } else if (!own.contains(token.text())) {
                    use(tokens, i, end, role, targets);
                }
            }
        }
    }

    /** Only the last few are kept, since no test gives more names their values at once. */
    private static void addTarget(Token name, List<Token> targets) {
        targets.add(name);
        targets.subList(0, Math.max(0, targets.size() - Name.OPEN_MAZE.size())).clear();
    }

    private void scanGroup(List<Token> tokens, int index, Role outer, List<Token> targets) {
        Token group = tokens.get(index);
        Token before = Token.at(tokens, index - 1);
        Token after = Token.at(tokens, index + 1);
        boolean indexes = group.isGroup("[") && group.glued() && (before.is(Kind.WORD) || before.is(Kind.GROUP));
        if (group.isGroup("{") || group.isGroup(":")) {
            scanBlock(group, Set.of(), outer, targets);
        } else if (!Calls.isParameters(tokens, index) || before.isIn(Statement.CONTROLS)) {
            boolean isGiven = after.is("=") || after.is("=>") || (after.is("->") && !before.is(Kind.WORD));
            // A comprehension's loop runs before what is written ahead of it.
            List<Token> inner = new ArrayList<>(group.inner());
            inner.add(Token.NONE);
            Collections.rotate(
                    inner,
                    -Math.max(
                            0,
                            inner.stream()
                                    .map(token -> token.is("for"))
                                    .toList()
                                    .indexOf(true)));
            scan(inner, indexes ? Role.READS : isGiven ? Role.TARGET : roleOf(group, before, outer), targets, false);
        }
    }

    private static Role roleOf(Token group, Token callee, Role outer) {
        if (!group.isGroup("(")
                || !callee.is(Kind.WORD)
                || callee.isIn(BEFORE)
                || callee.isIn(PASSING_CALLS)
                || callee.isIn(Statement.CONTROLS)) {
            return outer;
        }
        boolean mapsToText = callee.is("map") && Token.at(group.inner(), 0).is("str");
        return mapsToText || READING_CALLS.matcher(callee.text()).matches() ? Role.READS : Role.UNKNOWN_CALL;
    }

    /** The name at {@code index}, or if it is not {@code whole} an element of it, is given a value. */
    private void give(List<Token> tokens, int index, boolean whole, boolean declares) {
        Token name = tokens.get(index);
        boolean isNew = inPythonFunction
                ? !tokens.get(0).is("global") && !tokens.get(0).is("nonlocal")
                : tokens.get(0).isIn(Assignment.DECLARERS);
        if (declares && whole && isNew) {
            hide(name.text());
        } else if (whole && Token.at(tokens, index + 1).isIn(LOOP_SOURCES)) {
            scope.reassign(name.text(), name.line());
        } else if (!assigned.contains(name) && !own.contains(name.text())) {
            changes.accept(name);
        }
    }

    /** Judges the name at {@code index}, whose indexes end before {@code end}. */
    private void use(List<Token> tokens, int index, int end, Role role, List<Token> targets) {
        Token name = tokens.get(index);
        Token before = Token.at(tokens, index - 1);
        Token after = Token.at(tokens, end);
        boolean doubled = before.isOneOf("&>") && Token.at(tokens, index - 2).is(before.text()); // a && b, but cin >> k
        boolean readBefore = before.is("&") ? doubled : !doubled && (isNeutral(before) || before.isIn(BEFORE));
        boolean measures = after.is(".")
                && Token.at(tokens, end + 1).isIn(READING_MEMBERS)
                && (Token.at(tokens, end + 2).isGroup("(") || endsReading(Token.at(tokens, end + 2)));
        Value value = scope.get(name.text());
        for (int i = index + 1; i < end && !value.items().isEmpty(); i++) {
            value = value.items().get(0);
        }
        boolean isShared = !measures && !(value instanceof Value.Numeral || value instanceof Value.Text);
        boolean handedOver = role == Role.UNKNOWN_CALL && !measures && (isShared || !dialect.numbersByValue());
        if (assigned.contains(name)) {
            return;
        }
        // A name that only an inner block has is not followed, so what it is given may change.
        handedOver |=
                isShared && role == Role.PASSES_ON && targets.stream().anyMatch(target -> own.contains(target.text()));
        if (!readBefore || !(measures || endsReading(after)) || handedOver) {
            changes.accept(name);
        } else if (isShared && role == Role.PASSES_ON) {
            targets.forEach(target -> scope.alias(target.text(), name.text()));
        }
    }

    /** A statement's end, a block, or the prose of a post. */
    private static boolean isNeutral(Token token) {
        return token.is(Kind.BREAK) || token.isGroup("{") || token.isGroup(":") || token.isProse();
    }

    private static boolean endsReading(Token after) {
        return isNeutral(after) || after.isIn(AFTER);
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" "));
    }
}
