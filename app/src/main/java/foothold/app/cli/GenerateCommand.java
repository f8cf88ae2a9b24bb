package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.Problem;
import foothold.app.check.Exercises;
import foothold.app.check.problem.Sample;
import foothold.app.check.problem.Suite;
import foothold.app.check.problem.SuiteFormat;
import foothold.app.text.Terminal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code generate}: writes the cases that {@code check} runs, with their answers. */
@Command(name = "generate")
final class GenerateCommand implements Subcommand {
    @Parameters(paramLabel = "platforms|maze", descriptionKey = "problem")
    Problem problem = Problem.PLATFORMS;

    @Option(names = "--count", paramLabel = "N")
    int count = 100;

    @Option(names = "--seed", paramLabel = "N")
    long seed = Suite.DEFAULT_SEED;

    @Option(names = "--format", paramLabel = "jsonl|csv|markdown")
    SuiteFormat format = SuiteFormat.JSONL;

    @Override
    public void run(Terminal terminal) {
        terminal.showProgress(MESSAGES.message("suite.making", requireCount("--count", count)));
        List<Sample> suite = Suite.of(Exercises.of(problem), count, seed);
        terminal.clearProgress();
        format.write(suite, terminal.out());
    }

    /** Returns the size of a suite that {@code option} asked for. */
    static int requireCount(String option, int count) {
        if (count < 1 || count > Suite.MOST_CASES) {
            throw MESSAGES.error("suite.range", option, count, Suite.MOST_CASES);
        }
        return count;
    }
}
