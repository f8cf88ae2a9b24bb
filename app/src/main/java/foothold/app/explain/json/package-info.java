/** Explanations as the fields of {@code explain --json}. */
package foothold.app.explain.json;
