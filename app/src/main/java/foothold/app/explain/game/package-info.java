/** Explanations of the platform game: a position, the minimax tree and a review. {@link foothold.app.explain.game.Analyst} makes them. */
package foothold.app.explain.game;
