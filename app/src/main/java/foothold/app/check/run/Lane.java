package foothold.app.check.run;

import java.util.List;

/** Runs jobs one after another, in one process for as long as that stays usable. */
record Lane(Source source, Program program, Workspace workspace, Limits limits) {
    /**
     * A case for a solution.
     *
     * @param variant 0 for the solution itself
     * @param index the caller's number for the case
     */
    record Job(int variant, int index, String wireForm) {}

    /** Follows a lane as it runs. */
    interface Listener {
        /** Takes a reply and the jobs that its process has run, ending with its own, and says whether to go on. */
        boolean replied(List<Job> company, Reply reply);

        /** Is asked about the jobs still to come whenever a process is started. */
        default boolean wants(Job job) {
            return true;
        }
    }

    void run(List<Job> jobs, Listener listener) {
        for (List<Job> rest = jobs; !rest.isEmpty(); ) {
            List<Job> given = program.runsManyCases() ? rest : rest.subList(0, 1);
            int done = 0;
            try (SolutionProcess process = program.start(this, given, Mode.PLAIN)) {
                do {
                    Reply reply = process.next();
                    if (++done == given.size() && process.isUsable()) {
                        process.finish();
                    }
                    if (!listener.replied(given.subList(0, done), reply)) {
                        return;
                    }
                } while (done < given.size() && process.isUsable());
            }
            rest = rest.stream().skip(done).filter(listener::wants).toList();
        }
    }

    Watched watch(Job job, Mode mode) {
        try (SolutionProcess process = program.start(this, List.of(job), mode)) {
            return process.watch();
        }
    }
}
