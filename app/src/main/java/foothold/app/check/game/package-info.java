/** All that {@code check} knows of the platform game. Start at {@link foothold.app.check.game.GameExercise}. */
package foothold.app.check.game;
