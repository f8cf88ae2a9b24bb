package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.JsonLine;
import foothold.app.cases.Problem;
import foothold.app.check.Checker;
import foothold.app.check.Exercises;
import foothold.app.check.Observer;
import foothold.app.check.OwnCases;
import foothold.app.check.Report;
import foothold.app.check.ReportJson;
import foothold.app.check.ReportText;
import foothold.app.check.Verdict;
import foothold.app.check.hint.Hint;
import foothold.app.check.hint.HintSearch;
import foothold.app.check.paste.Paste;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Sample;
import foothold.app.check.problem.Suite;
import foothold.app.check.run.Limits;
import foothold.app.text.Message;
import foothold.app.text.Terminal;
import foothold.app.text.UserError;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code check}: finds the smallest input on which a person's solution fails. */
@Command(name = "check")
final class CheckCommand implements Subcommand {
    private static final int MOST_SECONDS = 86_400;
    private static final int LEAST_MEGABYTES = 32;
    private static final int MOST_MEGABYTES = 1 << 20;

    @Mixin
    SourceOptions solution;

    @Option(names = "--problem", paramLabel = "platforms|maze")
    @Nullable
    Problem problem;

    @Option(names = "--cases", paramLabel = "N")
    @Nullable
    Integer cases;

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    Long seed;

    @Option(names = "--input", paramLabel = "FILE")
    @Nullable
    String input;

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    double seconds = Limits.DEFAULT.seconds();

    @Option(names = "--memory-limit", paramLabel = "MB")
    long megabytes = Limits.DEFAULT.megabytes();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--hint")
    boolean hint;

    @Option(names = "--no-hint")
    boolean noHint;

    @Option(names = "--fix")
    boolean fix;

    /** Once the verdict stands, Ctrl-C only skips the search for the line. */
    private volatile boolean isSearching;

    @Override
    public void run(Terminal terminal) {
        Limits limits = limits();
        if (input != null && (cases != null || seed != null)) {
            throw MESSAGES.error("check.input.alone", cases != null ? "--cases" : "--seed");
        }
        if ("-".equals(input) && solution.isStandardInput()) {
            throw MESSAGES.error("check.input.twice");
        }
        if (noHint && (hint || fix)) {
            throw MESSAGES.error("check.hint.both", fix ? "--fix" : "--hint");
        }
        Paste paste = solution.read(terminal);
        Exercise exercise = Exercises.of(Optional.ofNullable(problem)
                .or(paste.source()::problem)
                .orElseThrow(() -> new UserError(paste.fault()
                        .orElse(MESSAGES.message("check.problem", paste.source().name())))));
        Supplier<List<Sample>> suite = suite(exercise, terminal);
        terminal.tell(MESSAGES.message("check.rights"));
        Interruption.finishing(
                () -> check(paste, exercise, suite, limits, terminal),
                () -> isSearching ? OptionalInt.of(ExitCode.DIFFERS) : OptionalInt.empty());
    }

    private void check(Paste paste, Exercise exercise, Supplier<List<Sample>> suite, Limits limits, Terminal terminal) {
        Report report = paste.fault()
                .map(cause -> Report.refusing(exercise.problem(), limits, cause))
                .orElseGet(() -> Checker.check(exercise, paste.source(), suite, limits, observer(terminal)))
                .withNotes(paste.notes());
        terminal.raiseExitCode(report.verdict()
                .map(verdict -> verdict == Verdict.PASS ? ExitCode.DONE : ExitCode.DIFFERS)
                .orElse(ExitCode.UNPROVED));
        terminal.clearProgress();
        ReportText text = new ReportText(terminal);
        if (!json) {
            text.write(report, typed());
            terminal.out().flush();
        }
        boolean searches = hint || fix || (!noHint && !json && terminal.out().isTerminal());
        Optional<Hint> found = report.clues()
                .filter(clues -> searches && !report.diagnosis().isEmpty())
                .map(clues -> {
                    isSearching = true;
                    // An edit that passes only a few cases shows nothing.
                    boolean isDefault = input == null && cases == null;
                    Stream<Sample> usual = isDefault
                            ? Stream.empty()
                            : Suite.of(exercise, exercise.defaultCount(), Suite.DEFAULT_SEED).stream();
                    List<Sample> all = Stream.concat(suite.get().stream(), usual)
                            .distinct()
                            .toList();
                    return HintSearch.search(
                            paste.source(), paste.original(), exercise, clues, all, limits, terminal::showProgress);
                });
        terminal.clearProgress();
        if (json) {
            JsonLine.write(
                    terminal.out(), ReportJson.of(report).and(searches ? ReportJson.of(found) : JsonLine.Fields.NONE));
            found.filter(Hint.None.class::isInstance).ifPresent(none -> terminal.tell(((Hint.None) none).reason()));
        } else {
            found.ifPresent(each -> text.write(each, paste.source(), fix));
        }
        terminal.out().flush();
    }

    private static Observer observer(Terminal terminal) {
        return new Observer() {
            @Override
            public void progress(Message message) {
                terminal.showProgress(message);
            }

            @Override
            public void announce(Message message) {
                terminal.tell(message);
            }
        };
    }

    /** Returns this command without the options that choose its cases or its output. */
    private String typed() {
        return "foothold check " + solution.typed()
                + (problem == null ? "" : " --problem " + problem)
                + (seconds == Limits.DEFAULT.seconds()
                        ? ""
                        : " --time-limit "
                                + BigDecimal.valueOf(seconds)
                                        .stripTrailingZeros()
                                        .toPlainString())
                + (megabytes == Limits.DEFAULT.megabytes() ? "" : " --memory-limit " + megabytes);
    }

    private Limits limits() {
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw MESSAGES.error("check.seconds", seconds, MOST_SECONDS);
        }
        if (megabytes < LEAST_MEGABYTES || megabytes > MOST_MEGABYTES) {
            throw MESSAGES.error("check.megabytes", megabytes, LEAST_MEGABYTES, MOST_MEGABYTES);
        }
        return new Limits(Duration.ofNanos((long) (seconds * 1e9)), megabytes);
    }

    /** Generated cases are made while the solution is built. */
    private Supplier<List<Sample>> suite(Exercise exercise, Terminal terminal) {
        if (input == null) {
            int count =
                    GenerateCommand.requireCount("--cases", Objects.requireNonNullElse(cases, exercise.defaultCount()));
            return CompletableFuture.supplyAsync(
                    () -> Suite.of(exercise, count, Objects.requireNonNullElse(seed, Suite.DEFAULT_SEED)))::join;
        }
        OwnCases own = new OwnCases(exercise.problem(), terminal::complain);
        InputOptions reader = new InputOptions();
        reader.words.add(input);
        reader.read(terminal, own);
        List<Sample> given = own.suite();
        return () -> given;
    }
}
