/**
 * Finding the faulty line, by searching for a small edit of the source that passes every case. The edits work on tokens
 * and lines, in any language. Start at {@link foothold.app.check.hint.HintSearch}.
 */
package foothold.app.check.hint;
