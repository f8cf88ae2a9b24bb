package foothold.dist;

import foothold.app.cli.Main;

/**
 * Loads the classes that the download's class archive is to hold. It is run from this source file, so those are the
 * compiler's as well as what a run of Foothold needs of Java.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        Main.main(new String[] {"explain", "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"});
    }
}
