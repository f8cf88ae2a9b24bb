package foothold.e2e;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Stands between a page and its routes. A reply is late until the test lets it go, so no test depends on a clock. */
final class Replies {
    private enum Mode {
        PASS,
        HOLD,
        FAIL
    }

    private final Page page;
    private final List<Route> held = new ArrayList<>();
    private final List<String> asked = new ArrayList<>();
    private Mode mode = Mode.PASS;

    Replies(Page page) {
        this.page = page;
        page.route(Pattern.compile("/api/(?!words|host)"), route -> {
            asked.add(route.request().url());
            switch (mode) {
                case PASS -> route.resume();
                case HOLD -> held.add(route);
                case FAIL -> route.abort("connectionrefused");
            }
        });
    }

    Replies hold() {
        mode = Mode.HOLD;
        return this;
    }

    /** Acts as a server that has stopped. */
    Replies fail() {
        mode = Mode.FAIL;
        return this;
    }

    void awaitHeld() {
        page.waitForCondition(() -> !held.isEmpty());
    }

    /** Lets go what is held, and all that follows. */
    void pass() {
        mode = Mode.PASS;
        while (!held.isEmpty()) {
            held.remove(0).resume();
        }
    }

    /** Lets some of what is held go, in any order. */
    void passSome(Random random) {
        Collections.shuffle(held, random);
        for (int count = random.nextInt(held.size() + 1); count > 0; count--) {
            held.remove(0).resume();
        }
    }

    /** Returns how many requests had {@code part} in their address. */
    long count(String part) {
        return asked.stream().filter(address -> address.contains(part)).count();
    }
}
