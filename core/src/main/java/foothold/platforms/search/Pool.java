package foothold.platforms.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Scratch objects by index, each made when it is first needed, so that a shallow search makes few. */
final class Pool<T> {
    private final Supplier<T> maker;
    private final List<T> made = new ArrayList<>();

    Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    T get(int index) {
        while (index >= made.size()) {
            made.add(maker.get());
        }
        return made.get(index);
    }
}
