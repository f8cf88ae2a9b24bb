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
        format.write(suite(problem, "--count", count, seed, terminal), terminal.out());
    }

    /** Makes a suite of the size that {@code option} asked for. */
    static List<Sample> suite(Problem problem, String option, int count, long seed, Terminal terminal) {
        if (count < 1 || count > Suite.MOST_CASES) {
            throw MESSAGES.error("suite.range", option, count, Suite.MOST_CASES);
        }
        terminal.showProgress(MESSAGES.message("suite.making", count));
        List<Sample> suite = Suite.of(Exercises.of(problem), count, seed);
        terminal.clearProgress();
        return suite;
    }
}
