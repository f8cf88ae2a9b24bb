package foothold.app.check.run;

import foothold.app.cases.Case;
import foothold.app.cases.Problem;
import foothold.app.text.Bundle;
import foothold.app.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A built solution, which several threads may run at once. Closing it leaves no process and no file. Interrupting a
 * thread that uses it ends the work with a {@link CancellationException}.
 */
public final class Runner implements AutoCloseable {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.run.messages");

    /** Fewer cases than this are not worth another process. */
    private static final int LEAST_CASES_IN_A_LANE = 50;

    /** The drivers look for the running line after half a second, and need a moment to say it. */
    private static final Duration SAMPLING = Duration.ofMillis(1200);

    private record Answered(List<Job> company, Reply reply) {}

    private final Source source;
    private final Problem problem;
    private final Function<Case, String> wireForm;
    private final Host host;
    private final Build build;
    private IntSupplier cores;

    private Runner(Source source, Problem problem, Function<Case, String> wireForm, Host host) {
        this.source = source;
        this.problem = problem;
        this.wireForm = wireForm;
        this.host = host;
        this.build = host.build(source, problem);
        this.cores = host::cores;
    }

    /**
     * Builds {@code source}, and throws as {@link Host#build} does.
     *
     * @param wireForm writes a case in the plain form
     */
    public static Runner build(Source source, Problem problem, Function<Case, String> wireForm, Host host) {
        return new Runner(source, problem, wireForm, host);
    }

    /** Has {@link #run} use only as many cores as {@code share} gives when it starts, and at least one. */
    public void limitCores(IntSupplier share) {
        cores = share;
    }

    /** Returns the nanoseconds that this host needs for as much work as {@code budget} allows an installed runtime. */
    public long nanosFor(Duration budget) {
        return budget.toNanos() * host.slowness(source);
    }

    /** Builds another text in the same way, from nothing. */
    public Runner rebuilt(String text) {
        return build(source.withText(text), problem, wireForm, host);
    }

    /** Builds many small variations of the solution at once. Those that do not compile answer nothing rightly. */
    public Variants variants(List<String> texts) {
        return new Variants(build.variants(texts), wireForm);
    }

    /**
     * Runs the cases on every core, each from fresh state, and hands on the replies in order for as long as
     * {@code proceed} accepts them. Returns the cases that the last reply's process had run, ending with its own.
     */
    public List<Case> run(List<Case> cases, Limits limits, BiPredicate<Integer, Reply> proceed) {
        int count = Math.max(1, Math.min(cores.getAsInt(), cases.size() / LEAST_CASES_IN_A_LANE));
        List<BlockingQueue<Supplier<Answered>>> queues = new ArrayList<>();
        List<Background<Boolean>> lanes = new ArrayList<>();
        try {
            for (int first = 0; first < count; first++) {
                BlockingQueue<Supplier<Answered>> queue = new LinkedBlockingQueue<>();
                List<Job> jobs = jobs(cases, first, count);
                queues.add(queue);
                lanes.add(new Background<>(() -> fill(queue, jobs, limits)));
            }
            List<Job> company = List.of();
            boolean more = true;
            for (int index = 0; more && index < cases.size(); index++) {
                Answered answered = queues.get(index % count).take().get();
                company = answered.company();
                more = proceed.test(index, answered.reply());
            }
            return company.stream().map(job -> cases.get(job.index())).toList();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } finally {
            lanes.forEach(Background::close);
        }
    }

    /** What goes wrong is thrown in its case's turn. */
    private boolean fill(BlockingQueue<Supplier<Answered>> queue, List<Job> jobs, Limits limits) {
        try {
            lane(limits).run(jobs, (company, reply) -> queue.add(() -> new Answered(company, reply)));
            return true;
        } catch (RuntimeException | Error failure) {
            return queue.add(() -> {
                throw failure;
            });
        }
    }

    /** As {@link #run}, but on one core. */
    public void runInTurn(List<Case> cases, Limits limits, BiPredicate<Integer, Reply> proceed) {
        lane(limits)
                .run(
                        jobs(cases, 0, 1),
                        (company, reply) ->
                                proceed.test(company.get(company.size() - 1).index(), reply));
    }

    /** Runs one case in a process of its own, as the judge would. */
    public Reply runAlone(Case value, Limits limits) {
        return runTogether(List.of(value), limits);
    }

    /** Runs the cases in one process, and returns the last one's reply. */
    public Reply runTogether(List<Case> cases, Limits limits) {
        List<Reply> replies = new ArrayList<>();
        runInTurn(cases, limits, (index, reply) -> replies.add(reply));
        return replies.get(replies.size() - 1);
    }

    /** Runs one case alone, and keeps what the solution prints and does to its board. */
    public Watched watch(Case value, Limits limits) {
        return lane(limits).watch(job(value, 0), Mode.WATCHED);
    }

    /** Watches the start of a case that takes too long, and sees which line is running. */
    public Watched sample(Case value, Limits limits) {
        Watched watched = lane(new Limits(SAMPLING, limits.megabytes())).watch(job(value, 0), Mode.SAMPLED);
        int line = watched.runningLine() > 0
                ? watched.runningLine()
                : build.inspect(job(value, 0), Mode.SAMPLED).map(Defect::line).orElse(0);
        return new Watched(watched.reply(), watched.prints(), watched.board(), line);
    }

    public boolean overflowsHalfTheStack(Case value, Limits limits) {
        return lane(limits).watch(job(value, 0), Mode.HALF_STACK).reply().kind() == Reply.Kind.STACK;
    }

    /** Returns what a slower, watchful run of a failing case sees go wrong, where the language needs one. */
    public Optional<Defect> inspect(Case value) {
        return build.inspect(job(value, 0), Mode.PLAIN);
    }

    /** Says so if {@code error}, the words of a failure, is only for a feature that the judge's newer runtime has. */
    public Optional<Message> missingFeature(String error) {
        return error.isEmpty() ? Optional.empty() : build.missingFeature(error);
    }

    /** Returns the ways in which the file, so far, was not run just as it is written. */
    public List<Message> notes() {
        return build.notes();
    }

    private Lane lane(Limits limits) {
        return new Lane(build, limits);
    }

    private List<Job> jobs(List<Case> cases, int first, int stride) {
        return IntStream.iterate(first, index -> index < cases.size(), index -> index + stride)
                .mapToObj(index -> job(cases.get(index), index))
                .toList();
    }

    private Job job(Case value, int index) {
        return new Job(0, index, wireForm.apply(value));
    }

    @Override
    public void close() {
        build.close();
    }
}
