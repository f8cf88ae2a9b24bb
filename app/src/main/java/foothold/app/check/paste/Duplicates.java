package foothold.app.check.paste;

import static foothold.app.check.paste.Paste.MESSAGES;

import foothold.app.check.run.Declarations;
import foothold.app.check.run.Declarations.Declaration;
import foothold.app.check.run.Source;
import foothold.app.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps the last of two solutions in one file, as when a second try is pasted under the first. */
final class Duplicates {
    private static final Pattern PYTHON = Pattern.compile("(?m)^def\\s+solution\\b");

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
                        && source.withText(each.code()).problem().isPresent())
                .toList();
        if (solutions.size() < 2
                || !solutions.get(0).name().equals(solutions.get(1).name())
                || isOverloaded(source, solutions)) {
            return paste;
        }
        int end = solutions.get(solutions.size() - 2).to();
        Set<String> later = all.stream()
                .filter(each -> each.from() >= end)
                .flatMap(each -> each.names().stream())
                .collect(Collectors.toSet());
        boolean importsLater =
                all.stream().anyMatch(each -> each.from() >= end && each.code().startsWith("import"));
        StringBuilder text = new StringBuilder(source.text());
        for (Declaration each : all.stream().filter(one -> one.to() <= end).toList()) {
            // What the first try has of its own goes with it, unless the second uses it.
            boolean used = each.names().stream()
                    .anyMatch(name -> Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                            .matcher(code.substring(end))
                            .find());
            if (!each.names().isEmpty() && (!Collections.disjoint(each.names(), later) || !used || importsLater)) {
                text.replace(each.from(), each.to(), Source.blank(each.code()));
            }
        }
        return paste.with(
                text.toString(),
                note(code, solutions.stream().map(Declaration::from).toList()));
    }

    /** In C++ a helper may share the name, with other parameters. */
    private static boolean isOverloaded(Source source, List<Declaration> solutions) {
        return source.toolchain().toString().equals("cpp")
                && solutions.stream()
                                .map(each -> each.code()
                                        .substring(0, each.code().indexOf('{'))
                                        .replaceAll("[^,<]", ""))
                                .distinct()
                                .count()
                        == solutions.size();
    }

    private static Message note(String code, List<Integer> starts) {
        List<String> lines = starts.stream()
                .map(start -> Long.toString(
                        code.chars().limit(start).filter(c -> c == '\n').count() + 1))
                .toList();
        return MESSAGES.message("twice", String.join(", ", lines), lines.get(lines.size() - 1));
    }
}
