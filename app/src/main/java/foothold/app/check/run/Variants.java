package foothold.app.check.run;

import foothold.app.cases.Case;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Many variations of a solution, built together and tried in one process. They are known by their index. */
public final class Variants implements AutoCloseable {
    private final Optional<Build> build;
    private final Function<Case, String> wireForm;

    Variants(Optional<Build> build, Function<Case, String> wireForm) {
        this.build = build;
        this.wireForm = wireForm;
    }

    public boolean areBuilt() {
        return build.isPresent();
    }

    /** Returns those of {@code tried} whose reply to each case, given by its index, {@code isRight}. */
    public List<Integer> survivors(
            List<Integer> tried, List<Case> cases, Limits limits, BiPredicate<Integer, Reply> isRight) {
        if (build.isEmpty()) {
            return List.of();
        }
        List<String> forms = cases.stream().map(wireForm).toList();
        List<Job> jobs = tried.stream()
                .flatMap(variant -> IntStream.range(0, forms.size())
                        .mapToObj(index -> new Job(variant + 1, index, forms.get(index))))
                .toList();
        Set<Integer> failed = new HashSet<>();
        new Lane(build.get(), limits).run(jobs, new Lane.Listener() {
            @Override
            public boolean replied(List<Job> company, Reply reply) {
                Job job = company.get(company.size() - 1);
                if (!isRight.test(job.index(), reply)) {
                    failed.add(job.variant() - 1);
                }
                return true;
            }

            @Override
            public boolean wants(Job job) {
                return !failed.contains(job.variant() - 1);
            }
        });
        return tried.stream().filter(variant -> !failed.contains(variant)).toList();
    }

    @Override
    public void close() {
        build.ifPresent(Build::close);
    }
}
