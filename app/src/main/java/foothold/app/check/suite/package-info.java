/** Seeded sets of cases inside the judge's limits, with their answers. */
package foothold.app.check.suite;
