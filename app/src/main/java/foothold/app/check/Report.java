package foothold.app.check;

import foothold.app.cases.Problem;
import foothold.app.check.problem.Finding;
import foothold.app.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The result of a check.
 *
 * @param verdict nothing if the check was interrupted before any failure was confirmed
 * @param cases how many of the suite's cases were run, the failing one included
 * @param planned how many the suite has
 * @param failure the smallest failure found, confirmed in a process of its own
 * @param notes what else the user should know, whatever the verdict
 */
public record Report(
        Problem problem,
        Optional<Verdict> verdict,
        int cases,
        int planned,
        Optional<Failure> failure,
        List<Finding> diagnosis,
        List<Message> notes) {}
