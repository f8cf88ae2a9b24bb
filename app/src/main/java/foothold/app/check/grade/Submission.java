package foothold.app.check.grade;

import foothold.app.check.paste.Paste;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Sample;
import java.util.List;
import java.util.function.Supplier;

/** A solution, and the cases that it is held to. */
public record Submission(Paste paste, Exercise exercise, Supplier<List<Sample>> suite) {}
