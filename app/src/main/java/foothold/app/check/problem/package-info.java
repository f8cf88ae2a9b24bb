/** What {@code check} needs of a problem, and the seeded suites that are mixed from it. */
package foothold.app.check.problem;
