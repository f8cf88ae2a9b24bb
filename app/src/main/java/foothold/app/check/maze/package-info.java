/** All that {@code check} knows of the maze. Start at {@link foothold.app.check.maze.MazeExercise}. */
package foothold.app.check.maze;
