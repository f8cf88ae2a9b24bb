package foothold.app.check.run;

import java.util.List;

/** Runs jobs one after another, in one process for as long as that stays usable. */
record Lane(Build build, Limits limits) {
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
            List<Job> given = build.runsManyCases() ? rest : rest.subList(0, 1);
            int done = 0;
            try (SolutionProcess process = build.start(given, limits, Mode.PLAIN)) {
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
        try (SolutionProcess process = build.start(List.of(job), limits, mode)) {
            return process.watch();
        }
    }
}
