package foothold.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.app.cases.Problem;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Sample;
import foothold.app.check.run.Build;
import foothold.app.check.run.DriverEvent;
import foothold.app.check.run.DriverSession;
import foothold.app.check.run.Host;
import foothold.app.check.run.Job;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Mode;
import foothold.app.check.run.Reply;
import foothold.app.check.run.SolutionProcess;
import foothold.app.check.run.Source;
import foothold.app.check.run.Toolchain;
import foothold.app.text.Language;
import foothold.app.text.Message;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

/** A host that cannot judge some cases, as a browser cannot. */
class UnjudgedTest {
    private static final List<Sample> SUITE = Cases.suite(Problem.MAZE, 200, 1);

    @Test
    void withNoFailureTheVerdictIsThatItCannotBeJudged() {
        Report report = check(k -> k > 100, k -> false);

        assertThat(report.verdict()).contains(Verdict.UNJUDGED);
        assertThat(report.failure()).isEmpty();
        assertThat(report.cases()).isPositive().isLessThan(SUITE.size());
        assertThat(report.diagnosis()).extracting(Finding::kind).containsExactly("unjudged");
        assertThat(report.diagnosis().get(0).words().in(Language.EN)).contains("deeper than this browser allows");
    }

    @Test
    void aFailureAfterSuchCasesIsFoundAndIsNotShrunkIntoOne() {
        Report report = check(k -> k < 5, k -> true);

        assertThat(report.verdict()).contains(Verdict.WRONG_ANSWER);
        Sample smallest = report.failure().orElseThrow().sample();
        assertThat(stepsOf(Exercises.of(Problem.MAZE).wireForm(smallest.value())))
                .isEqualTo(5);
    }

    private static Report check(IntPredicate tooDeep, IntPredicate wrong) {
        Source source = new Source(
                "a.py", "def solution(): pass", Toolchain.named("python").orElseThrow());
        return Checker.check(
                Exercises.of(Problem.MAZE),
                source,
                () -> SUITE,
                new Pretence(source, tooDeep, wrong),
                Limits.DEFAULT,
                progress -> {});
    }

    private static int stepsOf(String maze) {
        return Integer.parseInt(maze.substring(maze.lastIndexOf(' ') + 1).strip());
    }

    /** Runs nothing, and replies by a maze's number of moves. */
    private record Pretence(Source source, IntPredicate tooDeep, IntPredicate wrong) implements Host, Build {
        @Override
        public int cores() {
            return 1;
        }

        @Override
        public Build build(Source same, Problem problem) {
            return this;
        }

        @Override
        public Optional<Build> variants(List<String> texts) {
            return Optional.empty();
        }

        @Override
        public List<Message> notes() {
            return List.of();
        }

        @Override
        public SolutionProcess start(List<Job> jobs, Limits limits, Mode mode) {
            Iterator<Job> rest = jobs.iterator();
            return new DriverSession(source, jobs) {
                @Override
                protected DriverEvent nextEvent() {
                    String maze = rest.next().wireForm();
                    String right =
                            Exercises.of(Problem.MAZE).solved(Cases.of(maze)).answer();
                    return tooDeep.test(stepsOf(maze))
                            ? new DriverEvent("unjudged", 1, "stack", 0)
                            : new DriverEvent("text", 0, wrong.test(stepsOf(maze)) ? "" : right, 0);
                }

                @Override
                protected void ready(DriverEvent event) {}

                @Override
                protected void noteSkippedCalls() {}

                @Override
                protected Reply reply(DriverEvent event) {
                    return named(event, Duration.ZERO);
                }

                @Override
                protected String prints(Reply reply) {
                    return "";
                }

                @Override
                public void close() {}
            };
        }
    }
}
