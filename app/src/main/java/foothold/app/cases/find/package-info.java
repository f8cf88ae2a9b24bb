/**
 * Finds what is meant as a case in a table, a console log, a drawing, code or prose, and names its values. Whether
 * those are valid is for the caller to say. Start at {@link foothold.app.cases.find.Finder}.
 */
package foothold.app.cases.find;
