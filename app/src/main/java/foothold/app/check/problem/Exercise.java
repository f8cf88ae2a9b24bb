package foothold.app.check.problem;

import foothold.app.cases.Case;
import foothold.app.cases.CaseWriter;
import foothold.app.cases.Problem;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** One problem as the judge sets it: all that {@code check} does differently for it. Each case given is its own. */
public interface Exercise {
    Problem problem();

    /** Returns whether the judge may give this case. A solution owes nothing on any other. */
    boolean allows(Case value);

    /** Solves a case that the judge allows. */
    Sample solved(Case value);

    /** Returns a case as the drivers read it. */
    default String wireForm(Case value) {
        return CaseWriter.plainForm(value);
    }

    /** Returns how many cases a check runs unless told. */
    int defaultCount();

    /** Returns every case up to some small size. */
    List<Case> tiny();

    /** The hardest come first, for a suite too small to hold one of each. */
    List<Family> families(Random random);

    Size size(Case value);

    /** Returns cases that differ by one step of shrinking. Some may be larger, or past the judge's limits. */
    Set<Case> steps(Case value);

    /** Returns the cases that are one step smaller and that the judge allows, the smallest first. */
    default List<Case> smaller(Case value) {
        Size size = size(value);
        return steps(value).stream()
                .filter(step -> allows(step) && size(step).compareTo(size) < 0)
                .sorted(Comparator.comparing(this::size))
                .toList();
    }

    /** Says what is wrong with a value that the solution returned. It may run the solution again. */
    List<Finding> diagnoseAnswer(Sample sample, Reply reply, Runner runner, Limits limits);

    /** Says what a solution had to notice on a case where it ran out of time or memory. */
    List<Finding> diagnoseExhaustion(Sample sample, Source source);

    /** Says which of {@code cells}, the board's after a wrong answer, were left changed. */
    default List<Finding> diagnoseBoard(Sample sample, List<String> cells) {
        return List.of();
    }

    /** Returns a few hundred cheap cases on which different mistakes give different answers. */
    List<Sample> telling();

    /** Holds the replies to a failing case and the telling ones, with which {@code survey} begins, against known mistakes. */
    default List<Finding> matchMistakes(List<Observation> survey) {
        return List.of();
    }

    /** Returns properties that the {@code failing} cases may share. Of two that as many cases have, the first is stated. */
    List<Trait> traits(List<Sample> failing);

    /** Says how every one of some wrong answers stands to the right one, if there is a simple rule. */
    default Optional<Finding> relateWrongAnswers(List<Observation> wrong) {
        return Optional.empty();
    }

    /** Returns whether a case is so special that failing it says little about the rest of a solution. */
    boolean isTrivial(Sample sample);

    /** Returns how deep a recursion goes on a case, in any unit. */
    int depth(Sample sample);

    /** Draws a failing case for a terminal. */
    List<Figure> draw(Sample sample, Reply reply, int width);

    /** A drawing in text. */
    record Figure(Optional<Message> title, List<String> lines, Message legend) {}
}
