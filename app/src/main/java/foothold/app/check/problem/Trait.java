package foothold.app.check.problem;

import foothold.app.text.Message;
import java.util.function.Predicate;

/** A simple property of cases, which may part those that a solution fails from those that it passes. */
public record Trait(Message words, Predicate<Sample> holds) {}
