package foothold.platforms.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveOrderTest {
    @Test
    void fourMovesComeOutByKey() {
        long order = MoveOrder.with(MoveOrder.EMPTY, Ring.UP, 7);
        order = MoveOrder.with(order, Ring.LEFT, 0);
        order = MoveOrder.with(order, Ring.RIGHT, MoveOrder.MAX_KEY);
        order = MoveOrder.with(order, Ring.DOWN, 3);
        List<Integer> sides = new ArrayList<>();
        for (; order != MoveOrder.EMPTY; order = MoveOrder.rest(order)) {
            sides.add(MoveOrder.first(order));
        }
        assertThat(sides).containsExactly(Ring.LEFT, Ring.DOWN, Ring.UP, Ring.RIGHT);
    }
}
