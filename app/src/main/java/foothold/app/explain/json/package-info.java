/** Explanations as JSON: the fields of {@code explain --json}, which the page's routes send too. */
package foothold.app.explain.json;
