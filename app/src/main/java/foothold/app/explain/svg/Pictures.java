package foothold.app.explain.svg;

import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Review;
import foothold.app.explain.maze.MazeExplanation;
import foothold.app.text.Language;

/** Whole SVG documents, with no script, style sheet, font file or link, so that they look the same wherever pasted. */
public final class Pictures {
    private Pictures() {}

    /** Draws the best line. */
    public static String of(GameExplanation game, Language language) {
        return GamePicture.draw(game, new Canvas(language));
    }

    /** Draws a played game, with its mistakes marked. */
    public static String of(Review review, Language language) {
        return GamePicture.draw(review, new Canvas(language));
    }

    public static String of(MinimaxTree tree, Language language) {
        return TreePicture.draw(tree, new Canvas(language));
    }

    /** Draws the walk, or the maze with the reason that it has none. */
    public static String of(MazeExplanation maze, Language language) {
        return MazePicture.draw(maze, new Canvas(language));
    }
}
