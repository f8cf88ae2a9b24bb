package foothold.app.check.paste;

import static foothold.app.check.paste.Paste.MESSAGES;

import foothold.app.check.run.Declarations;
import foothold.app.check.run.Declarations.Declaration;
import foothold.app.check.run.Source;
import foothold.app.check.run.Syntax;
import foothold.app.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the last of two solutions in one file, as when a second try is pasted under the first. */
final class Duplicates {
    private static final Pattern PYTHON = Pattern.compile("(?m)^def\\s+solution\\b");
    private static final Pattern MAIN = Pattern.compile("\\b[mM]ain\\s*\\(");

    private Duplicates() {}

    static Paste in(Paste paste) {
        Source source = paste.source();
        String code = source.code();
        if (source.toolchain().indents()) { // the later one replaces the earlier by itself
            List<Integer> starts =
                    PYTHON.matcher(code).results().map(MatchResult::start).toList();
            return starts.size() < 2 ? paste : paste.with(source.text(), note(code, starts));
        }
        List<Declaration> all = Declarations.in(code);
        List<Declaration> solutions = all.stream()
                .filter(each -> each.name().equalsIgnoreCase("solution")
                        && each.code().contains("{")
                        && !each.code().matches("(?s)solution\\s*\\(.*"))
                .filter(each -> source.withText(each.code()).problem().isPresent())
                .toList();
        // The preprocessor may leave one out, and in C++ a helper may share the name if its parameters differ.
        if (solutions.size() < 2
                || code.contains("#if")
                || solutions.stream().map(Duplicates::signature).distinct().count() == solutions.size()) {
            return paste;
        }
        int end = endOfTry(all, solutions.get(solutions.size() - 2), solutions.get(solutions.size() - 1));
        List<Declaration> later =
                all.stream().filter(each -> each.from() >= end).toList();
        Set<String> redeclared =
                later.stream().flatMap(each -> each.names().stream()).collect(Collectors.toSet());
        Set<String> used = later.stream().flatMap(Duplicates::words).collect(Collectors.toCollection(HashSet::new));
        List<Declaration> dropped = new ArrayList<>(all.stream()
                .filter(each -> each.to() <= end && !each.names().isEmpty())
                .toList());
        // What the first try has of its own goes with it, unless the second needs it. No class may precede an import.
        boolean beginsAnew =
                later.stream().anyMatch(each -> each.code().matches("(?s)(import|package|using\\s+System)\\b.*"));
        for (boolean more = !beginsAnew; more; ) {
            List<Declaration> needed = dropped.stream()
                    .filter(each ->
                            Collections.disjoint(each.names(), redeclared) && !Collections.disjoint(each.names(), used))
                    .toList();
            needed.forEach(each -> words(each).forEach(used::add));
            more = dropped.removeAll(needed);
        }
        // Go refuses an import that is repeated or unused, and no language has two package lines.
        Stream.of("import", "package")
                .filter(word -> word.equals("package") || source.toolchain().syntax() == Syntax.BARE_CONDITIONS)
                .filter(word -> later.stream().anyMatch(each -> each.code().startsWith(word)))
                .forEach(word -> all.stream()
                        .filter(each -> each.to() <= end && each.code().matches("(?s)(import|" + word + ")\\b.*"))
                        .forEach(dropped::add));
        StringBuilder text = new StringBuilder(source.text());
        dropped.forEach(each -> text.replace(each.from(), each.to(), Source.blank(each.code())));
        return paste.with(
                text.toString(),
                note(code, solutions.stream().map(Declaration::from).toList()));
    }

    /** A try ends with its solution, or with a main that follows before the next try's imports. */
    private static int endOfTry(List<Declaration> all, Declaration solution, Declaration next) {
        return all.stream()
                .filter(each -> each.from() >= solution.to() && each.to() <= next.from())
                .takeWhile(each -> !each.names().isEmpty())
                .filter(each -> MAIN.matcher(each.code()).find())
                .findFirst()
                .orElse(solution)
                .to();
    }

    private static Stream<String> words(Declaration declaration) {
        return Stream.of(declaration.code().split("[^\\p{L}\\w$]+"));
    }

    /** Returns its name and the types of its parameters, of which JavaScript and a class have none. */
    private static String signature(Declaration solution) {
        String head = solution.code().substring(0, solution.code().indexOf('{'));
        String parameters = head.contains("(") ? head.substring(head.indexOf('(')) : "";
        return solution.name() + parameters.replaceAll("\\w+\\s*(?=[,)])|std::|const|[^\\w<]", "");
    }

    private static Message note(String code, List<Integer> starts) {
        List<String> lines = starts.stream()
                .map(start -> Long.toString(
                        code.chars().limit(start).filter(c -> c == '\n').count() + 1))
                .toList();
        return MESSAGES.message("twice", String.join(", ", lines), lines.get(lines.size() - 1));
    }
}
