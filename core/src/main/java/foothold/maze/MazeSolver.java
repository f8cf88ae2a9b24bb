package foothold.maze;

import foothold.grid.Cell;
import foothold.grid.Direction;
import java.util.OptionalInt;

/**
 * Finds a maze's first walk in dictionary order without searching.
 *
 * <p>While two or more moves are to spare, any legal move keeps the exit reachable, so the walk takes the first legal
 * letter. It soon bounces between two cells. With none to spare it takes the first letter that gets closer.
 */
public final class MazeSolver {
    private MazeSolver() {}

    /** Takes constant time and memory on an open grid, and is linear in the cells among walls, whatever k is. */
    public static MazeAnswer solve(Maze maze) {
        return solve(maze, ExitDistances.of(maze), new Walk.Builder());
    }

    /** Adds the first walk to the moves already in {@code walk}. */
    static MazeAnswer solve(Maze maze, ExitDistances distances, Walk.Builder walk) {
        if (maze.steps() > 0 && isBoxedIn(maze)) {
            return NoWalk.NO_WAY_TO_MOVE;
        }
        OptionalInt distance = distances.from(maze.start());
        if (distance.isEmpty()) {
            return NoWalk.UNREACHABLE;
        }
        long spare = maze.steps() - distance.getAsInt();
        if (spare < 0) {
            return NoWalk.TOO_FAR;
        }
        if (spare % 2 == 1) {
            return NoWalk.ODD_SPARE_MOVES;
        }
        return maze.hasWalls()
                ? walkAmongWalls(maze, distances, spare / 2, walk)
                : walkInTheOpen(maze, spare / 2, walk);
    }

    private static boolean isBoxedIn(Maze maze) {
        return maze.hasWalls()
                ? !maze.isFree(maze.start().step(firstLegalMove(maze, maze.start())))
                : maze.rows() == 1 && maze.columns() == 1;
    }

    /** A detour is a move away from the exit and the move that makes up for it: two spare moves. */
    private static Walk walkInTheOpen(Maze maze, long detours, Walk.Builder walk) {
        Cell start = maze.start();
        Cell exit = maze.exit();
        int lowerRow = Math.max(start.row(), exit.row());
        int lefterColumn = Math.min(start.column(), exit.column());
        long downDetours = Math.min(detours, maze.rows() - lowerRow);
        long leftDetours = Math.min(detours - downDetours, lefterColumn - 1L);
        long turnRow = lowerRow + downDetours;
        long turnColumn = lefterColumn - leftDetours;
        return walk.add(Direction.DOWN, turnRow - start.row())
                .add(Direction.LEFT, start.column() - turnColumn)
                .addPairs(maze.columns() > 1 ? Direction.RIGHT : Direction.UP, detours - downDetours - leftDetours)
                .add(Direction.RIGHT, exit.column() - turnColumn)
                .add(Direction.UP, turnRow - exit.row())
                .build();
    }

    private static Walk walkAmongWalls(Maze maze, ExitDistances distances, long allDetours, Walk.Builder walk) {
        Cell here = maze.start();
        int distance = distances.from(here).orElseThrow();
        // The lead-in never goes up and goes right only to go down next, so it ends within a move a cell.
        long detours = allDetours;
        while (detours > 0) {
            Direction move = firstLegalMove(maze, here);
            Cell next = here.step(move);
            boolean turnsBack = move == Direction.RIGHT || move == Direction.UP;
            if (turnsBack && firstLegalMove(maze, next) == move.opposite()) {
                walk.addPairs(move, detours);
                break;
            }
            int nextDistance = distances.from(next).orElseThrow();
            detours -= nextDistance > distance ? 1 : 0;
            walk.add(move, 1);
            here = next;
            distance = nextDistance;
        }
        for (; distance > 0; distance--) {
            Direction move = firstMoveTo(distance - 1, distances, here);
            walk.add(move, 1);
            here = here.step(move);
        }
        return walk.build();
    }

    /** Returns up where there is no legal move. */
    private static Direction firstLegalMove(Maze maze, Cell from) {
        for (Direction move : Direction.ALL) {
            if (maze.isFree(from.step(move))) {
                return move;
            }
        }
        return Direction.UP;
    }

    private static Direction firstMoveTo(int distance, ExitDistances distances, Cell from) {
        for (Direction move : Direction.ALL) {
            if (distances.from(from.step(move)).orElse(-1) == distance) {
                return move;
            }
        }
        throw new AssertionError("No neighbour of " + from + " is closer to the exit");
    }
}
