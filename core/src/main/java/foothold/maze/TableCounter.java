package foothold.maze;

import foothold.grid.Cell;
import foothold.grid.Direction;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Counts with a table over cells and steps.
 *
 * <p>Layers are made from 0 steps upwards and needed from k downwards, and all of them would take gigabytes. So only a
 * stack of checkpoints is kept, each a third of the way from the last to the layer needed: about two dozen layers, and
 * each layer is made about five times.
 */
final class TableCounter implements Counter {
    private final Deque<CountLayer> checkpoints = new ArrayDeque<>();
    private Cell here;
    private int stepsLeft;

    TableCounter(Maze maze) {
        checkpoints.addLast(CountLayer.atExit(maze));
        here = maze.start();
        stepsLeft = (int) maze.steps();
    }

    @Override
    public BigInteger after(Direction move) {
        return layer(stepsLeft - 1).from(here.step(move));
    }

    @Override
    public void take(Direction move) {
        here = here.step(move);
        stepsLeft--;
    }

    private CountLayer layer(int steps) {
        while (checkpoints.getLast().steps() > steps) {
            checkpoints.removeLast();
        }
        while (checkpoints.getLast().steps() < steps) {
            CountLayer last = checkpoints.getLast();
            checkpoints.addLast(last.later((steps - last.steps() + 2) / 3));
        }
        return checkpoints.getLast();
    }
}
