package foothold.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** Whole runs that count walks and pick one from the middle, at the judge's limit and at Foothold's. */
final class WalksBenchmark {
    private static final int HEAP_MEGABYTES = 128;

    private WalksBenchmark() {}

    static void report() throws IOException, InterruptedException {
        List<String> grid = Collections.nCopies(25, '"' + ".".repeat(39) + "#\"");
        measure("50x50, k = 2,500", "50 50 1 1 50 50 2500");
        measure("50x50, k = 10,000", "50 50 1 1 50 50 10000");
        measure("25x40 with walls, k = 10,000", grid + " 1 1 25 39 10000");
    }

    private static void measure(String title, String maze) throws IOException, InterruptedException {
        Command count = Command.foothold("walks", "--count", maze).withHeap(HEAP_MEGABYTES);
        BigInteger middle = new BigInteger(count.output().strip()).divide(BigInteger.valueOf(3));
        Command nth =
                Command.foothold("walks", "--nth", middle.toString(), maze).withHeap(HEAP_MEGABYTES);
        System.out.printf(
                "%-30s count %.1f s, nth with %,d digits %.1f s, in a %d MB heap%n",
                title, count.seconds(), middle.toString().length(), nth.seconds(), HEAP_MEGABYTES);
    }
}
