package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.check.Checker;
import foothold.app.check.Exercises;
import foothold.app.check.OwnCases;
import foothold.app.check.Report;
import foothold.app.check.ReportJson;
import foothold.app.check.ReportText;
import foothold.app.check.Verdict;
import foothold.app.check.problem.Sample;
import foothold.app.check.problem.Suite;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Source;
import foothold.app.text.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    @Override
    public void run(Terminal terminal) {
        Limits limits = limits();
        if (input != null && (cases != null || seed != null)) {
            throw MESSAGES.error("check.input.alone", cases != null ? "--cases" : "--seed");
        }
        if ("-".equals(input) && solution.isStandardInput()) {
            throw MESSAGES.error("check.input.twice");
        }
        Source source = solution.read(terminal);
        Problem asked = Optional.ofNullable(problem)
                .or(source::problem)
                .orElseThrow(() -> MESSAGES.error("check.problem", source.name()));
        List<Sample> suite = suite(asked, terminal);
        terminal.tell(MESSAGES.message("check.rights"));
        Interruption.finishing(() -> print(Checker.check(source, suite, limits, terminal::showProgress), terminal));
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

    private List<Sample> suite(Problem asked, Terminal terminal) {
        if (input == null) {
            int count = Objects.requireNonNullElse(cases, Exercises.of(asked).defaultCount());
            return GenerateCommand.suite(
                    asked, "--cases", count, Objects.requireNonNullElse(seed, Suite.DEFAULT_SEED), terminal);
        }
        OwnCases own = new OwnCases(asked, terminal::complain);
        InputOptions reader = new InputOptions();
        reader.words.add(input);
        reader.read(terminal, own);
        return own.suite();
    }

    private void print(Report report, Terminal terminal) {
        terminal.raiseExitCode(report.verdict()
                .map(verdict -> verdict == Verdict.PASS ? ExitCode.DONE : ExitCode.DIFFERS)
                .orElse(ExitCode.UNPROVED));
        terminal.clearProgress();
        if (json) {
            ReportJson.write(report, terminal.out());
        } else {
            ReportText.write(report, terminal);
        }
        terminal.out().flush();
    }
}
