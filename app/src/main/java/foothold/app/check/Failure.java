package foothold.app.check;

import foothold.app.check.problem.Sample;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import java.util.Optional;

/** A case, and a reply to it that is not the right answer. */
public record Failure(Sample sample, Reply reply) {
    /** Returns nothing if {@code reply} is right, in type as well as in value. */
    static Optional<Failure> of(Sample sample, Reply reply) {
        Kind wanted = Exercises.of(sample.value().problem()).answerKind();
        boolean right = reply.kind() == wanted && reply.text().equals(sample.answer());
        return right ? Optional.empty() : Optional.of(new Failure(sample, reply));
    }

    Verdict verdict() {
        return switch (reply.kind()) {
            case NUMBER, TEXT, OTHER -> Verdict.WRONG_ANSWER;
            case ERROR, STACK, EXIT -> Verdict.RUNTIME_ERROR;
            case TIME -> Verdict.TIME_LIMIT;
            case MEMORY -> Verdict.MEMORY_LIMIT;
        };
    }

    /** Returns whether it ran out of time or memory, so that seeing it again is costly. */
    boolean isExhaustion() {
        return reply.kind() == Kind.TIME || reply.kind() == Kind.MEMORY;
    }

    /** A search that explodes meets whichever limit is nearer, so running out of time and of memory are one way. */
    boolean failsLike(Failure other) {
        return reply.kind() == other.reply.kind()
                || (reply.returned() && other.reply.returned())
                || (isExhaustion() && other.isExhaustion());
    }
}
