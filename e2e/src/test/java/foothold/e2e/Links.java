package foothold.e2e;

import java.util.Collections;

/** The cases that several tests open. */
final class Links {
    static final String BOARD = "board=111,111,111&aloc=1,0&bloc=1,2";
    static final String RING = "board=111,101,111&aloc=1,0&bloc=1,2";
    static final String MAZE = "n=3&m=4&x=2&y=3&r=3&c=1&k=5";
    static final String LARGEST_MAZE = "n=50&m=50&x=10&y=20&r=15&c=41&k=2500";

    /** No search of it ends. */
    static final String HARD = full(16, 16) + "&aloc=0,0&bloc=15,15";

    private Links() {}

    static String full(int rows, int columns) {
        return "board=" + String.join(",", Collections.nCopies(rows, "1".repeat(columns)));
    }
}
