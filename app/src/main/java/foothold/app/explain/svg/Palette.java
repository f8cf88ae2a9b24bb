package foothold.app.explain.svg;

import foothold.platforms.Player;

/** The pictures' colours. Each is backed by a shape or a word, so none is needed to read a picture. */
final class Palette {
    static final String PAPER = "#ffffff";
    static final String INK = "#1c2430";
    static final String MUTED = "#566070";
    static final String RULE = "#b9c1cc";
    static final String WASH = "#f3f5f8";
    static final String TILE = "#d3dae4";
    static final String WALL = "#465060";
    static final String BLUE = "#1a63c6";
    static final String BLUE_TINT = "#e3eefc";
    static final String ORANGE = "#c4540a";
    static final String ORANGE_TINT = "#fdecdd";
    static final String GREEN = "#12805c";
    static final String RED = "#c2233a";

    private Palette() {}

    static String of(Player player) {
        return player == Player.A ? BLUE : ORANGE;
    }

    static String tintOf(Player player) {
        return player == Player.A ? BLUE_TINT : ORANGE_TINT;
    }
}
