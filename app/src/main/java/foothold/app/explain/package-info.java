/**
 * Why an answer is the answer, as data with its sentences. The terminal, the SVG and the page all draw these objects.
 *
 * <p>For the game, start from {@link foothold.app.explain.GameExplanation}, {@link foothold.app.explain.TreeNode} and
 * {@link foothold.app.explain.Review}. For the maze, start from {@link foothold.app.explain.MazeExplanation} and
 * {@link foothold.app.explain.MazeSearch}.
 */
package foothold.app.explain;
