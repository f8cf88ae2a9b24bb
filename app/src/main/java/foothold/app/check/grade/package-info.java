/** Many solutions checked at once, as a teacher has them, and the table of their results. */
package foothold.app.check.grade;
