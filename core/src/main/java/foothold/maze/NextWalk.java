package foothold.maze;

import foothold.grid.Cell;
import foothold.grid.Direction;
import java.util.List;
import java.util.Optional;

/**
 * Steps through a maze's walks in dictionary order. The next walk changes the last move that can be changed to a later
 * letter, and ends with the first walk from there.
 */
final class NextWalk {
    /**
     * Further back in a run, a move has no choice that the last few lack: a pair stays on the same two cells with moves
     * to spare, and on an open grid a straight run has the same sides all along.
     */
    private static final int DISTINCT_MOVES = 4;

    private final Maze maze;
    private final ExitDistances distances;

    NextWalk(Maze maze) {
        this.maze = maze;
        this.distances = ExitDistances.of(maze);
    }

    Optional<Walk> first() {
        return MazeSolver.solve(maze, distances, new Walk.Builder()) instanceof Walk walk
                ? Optional.of(walk)
                : Optional.empty();
    }

    Optional<Walk> after(Walk walk) {
        List<Run> runs = walk.runs();
        Cell end = maze.exit();
        long movesAfter = 0;
        for (int index = runs.size() - 1; index >= 0; index--) {
            Run run = runs.get(index);
            boolean straight = run.letters().length() == 1;
            long distinct = straight && maze.hasWalls() ? run.length() : Math.min(run.length(), DISTINCT_MOVES);
            Cell here = end;
            for (long undone = 1; undone <= distinct; undone++) {
                Direction move = moveOf(run, run.length() - undone);
                here = here.step(move.opposite());
                long movesLeft = movesAfter + undone - 1;
                for (Direction later : Direction.ALL.subList(Direction.ALL.indexOf(move) + 1, Direction.ALL.size())) {
                    if (distances.from(here.step(later)).stream().anyMatch(distance -> distance <= movesLeft)) {
                        Walk.Builder start =
                                prefix(runs, maze.steps() - movesLeft - 1).add(later, 1);
                        Maze rest = maze.from(here.step(later), movesLeft);
                        return Optional.of((Walk) MazeSolver.solve(rest, distances, start));
                    }
                }
            }
            if (straight) {
                Direction move = moveOf(run, 0);
                int times = (int) run.times();
                end = new Cell(end.row() - times * move.rowStep(), end.column() - times * move.columnStep());
            }
            movesAfter += run.length();
        }
        return Optional.empty();
    }

    private static Walk.Builder prefix(List<Run> runs, long length) {
        Walk.Builder walk = new Walk.Builder();
        long left = length;
        for (Run run : runs) {
            long moves = Math.min(left, run.length());
            Direction first = moveOf(run, 0);
            if (run.letters().length() == 1) {
                walk.add(first, moves);
            } else {
                walk.addPairs(first, moves / 2).add(first, moves % 2);
            }
            left -= moves;
        }
        return walk;
    }

    private static Direction moveOf(Run run, long index) {
        return Direction.ofLetter(
                        run.letters().charAt((int) (index % run.letters().length())))
                .orElseThrow();
    }
}
