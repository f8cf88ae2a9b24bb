package foothold.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.app.cases.Problem;
import foothold.app.check.Cases;
import foothold.app.check.problem.Sample;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    @ParameterizedTest
    @CsvSource({
        "PLATFORMS, jsonl",
        "PLATFORMS, csv",
        "PLATFORMS, markdown",
        "MAZE, jsonl",
        "MAZE, csv",
        "MAZE, markdown"
    })
    void everyFormatReadsBackAsTheCasesThatCheckRuns(Problem problem, String format) {
        String written = Invocation.of("generate", problem.toString(), "--count=25", "--seed=4", "--format", format)
                .out();
        List<Sample> read = new ArrayList<>();
        CaseReader.read(written, entry -> {
            Entry.Valid valid = (Entry.Valid) entry;
            read.add(new Sample(valid.value(), valid.result().orElseThrow()));
        });

        assertThat(read).isEqualTo(Cases.suite(problem, 25, 4));
        Invocation solved = Invocation.withInput(written, "solve");
        assertThat(solved.exitCode()).isZero();
        assertThat(solved.lines()).isEqualTo(read.stream().map(Sample::answer).toList());
    }

    @Test
    void aCountOutOfRangeAndAMissingProblemAreRefused() {
        assertThat(Invocation.of("generate", "maze", "--count", "0"))
                .isEqualTo(new Invocation(2, "", "foothold: --count is 0, and it must be from 1 to 200,000.\n"));
        assertThat(Invocation.of("generate").err()).contains("platforms|maze is missing");
    }
}
