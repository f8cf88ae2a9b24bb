/**
 * Explanations drawn as text. Boards and grids are ASCII, so they line up in any console, and colour only repeats what
 * the characters say.
 */
package foothold.app.explain.terminal;
