/** Explanations of the maze: the first walk's parts and turning points, and the searches that people write. */
package foothold.app.explain.maze;
