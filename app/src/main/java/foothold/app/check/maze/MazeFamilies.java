package foothold.app.check.maze;

import static foothold.app.check.maze.MazeExercise.LEAST_MAZE_SIDE;
import static foothold.app.check.maze.MazeExercise.MAZE_SIDE;
import static foothold.app.check.maze.MazeExercise.STEPS;

import foothold.app.cases.Case;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Family;
import foothold.app.check.problem.Sample;
import foothold.grid.Cell;
import foothold.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The kinds of maze. Few have both a large grid and a large k, since a right solution may visit every cell at every step. */
final class MazeFamilies {
    private static final Exercise EXERCISE = new MazeExercise();
    private static final int TINY_CELLS = 9;
    private static final int TINY_STEPS = 7;

    /** The four corners, the four edges and the inside. */
    private static final int REGIONS = 9;

    /** A maze without its k. */
    private record Layout(int rows, int columns, Cell start, Cell exit) {
        int distance() {
            return Math.abs(start.row() - exit.row()) + Math.abs(start.column() - exit.column());
        }

        /** Returns the spare moves that take the first walk to the last row. */
        int spareToLastRow() {
            return 2 * (rows - Math.max(start.row(), exit.row()));
        }

        /** Returns the spare moves that take it on to the first column, after which it can only bounce. */
        int spareToCorner() {
            return spareToLastRow() + 2 * (Math.min(start.column(), exit.column()) - 1);
        }

        Case withSteps(int k) {
            return new Case.OfMaze(Maze.open(rows, columns, start.row(), start.column(), exit.row(), exit.column(), k));
        }

        Optional<Sample> withSpare(int spare) {
            int k = distance() + spare;
            return k < 1
                    ? Optional.empty()
                    : Optional.of(withSteps(k)).filter(EXERCISE::allows).map(EXERCISE::solved);
        }

        /** Takes the most spare moves of this parity that {@code k} allows. */
        Optional<Sample> withStepsUpTo(int k, int parity) {
            int spare = k - distance();
            return withSpare(spare - Math.floorMod(spare - parity, 2));
        }
    }

    private final Random random;

    MazeFamilies(Random random) {
        this.random = random;
    }

    /** Returns every maze on up to nine cells with up to seven moves. */
    static List<Case> tiny() {
        List<Case> cases = new ArrayList<>();
        for (int rows = LEAST_MAZE_SIDE; rows < TINY_CELLS; rows++) {
            for (int columns = LEAST_MAZE_SIDE; rows * columns <= TINY_CELLS; columns++) {
                int cells = rows * columns;
                for (int pair = 0; pair < cells * cells; pair++) {
                    Layout layout = new Layout(rows, columns, cell(pair / cells, columns), cell(pair % cells, columns));
                    for (int k = 1; k <= TINY_STEPS && layout.distance() > 0; k++) {
                        cases.add(layout.withSteps(k));
                    }
                }
            }
        }
        return cases;
    }

    private static Cell cell(int index, int columns) {
        return new Cell(index / columns + 1, index % columns + 1);
    }

    List<Family> all() {
        return List.of(
                Family.extreme(4, given -> largest().withStepsUpTo(STEPS, 0)),
                Family.extreme(2, given -> largest().withStepsUpTo(STEPS, 1)),
                Family.extreme(12, given -> farApart().withSpare(given % 2 == 0 ? -2 : -between(1, 40))),
                Family.ordinary(330, given -> aroundATurn(everyPairOfRegions(given, between(4, 9), between(4, 9)))),
                Family.ordinary(24, given -> farApart().withSpare(given % 4)),
                Family.ordinary(160, given -> aroundATurn(everyPairOfRegions(given, longSide(), longSide()))),
                Family.ordinary(160, given -> aroundATurn(narrow())),
                Family.ordinary(30, given -> anywhere(2, 5).withStepsUpTo(between(100, STEPS), 0)),
                Family.ordinary(8, given -> anywhere(2, 5).withStepsUpTo(between(100, STEPS), 1)),
                Family.ordinary(400, given -> anywhere(2, 12).withSpare(between(-2, 2))),
                Family.ordinary(12, given -> anywhere(2, 2).withStepsUpTo(STEPS, 0)),
                Family.ordinary(500, given -> anywhere(2, 7).withSpare(2 * between(0, 12))),
                Family.ordinary(420, given -> aroundATurn(anywhere(3, 16))),
                Family.ordinary(130, given -> aroundATurn(anywhere(10, MAZE_SIDE))),
                Family.extreme(8, given -> anywhere(2, MAZE_SIDE).withStepsUpTo(between(200, STEPS), 0)));
    }

    /** Puts k at or beside a value where the first walk changes its shape. */
    private Optional<Sample> aroundATurn(Layout layout) {
        int spare = switch (random.nextInt(5)) {
            case 0 -> 0;
            case 1 -> layout.spareToLastRow();
            case 2 -> layout.spareToCorner();
            case 3 -> layout.spareToCorner() + 2 * between(1, 6);
            default -> 2 * between(0, layout.spareToCorner() / 2);
        };
        int odd = random.nextInt(8) == 0 ? 1 : 0;
        return layout.withSpare(spare + 2 * between(-1, 1) + odd);
    }

    private Layout everyPairOfRegions(int given, int rows, int columns) {
        int pair = given % (REGIONS * REGIONS);
        // A corner paired with itself would start on the exit, so the exit then goes anywhere.
        int exit = pair / REGIONS == pair % REGIONS && random.nextBoolean() ? random.nextInt(REGIONS) : pair % REGIONS;
        return new Layout(rows, columns, inRegion(pair / REGIONS, rows, columns), inRegion(exit, rows, columns));
    }

    private Cell inRegion(int region, int rows, int columns) {
        return new Cell(along(region / 3, rows), along(region % 3, columns));
    }

    private int along(int third, int side) {
        return third == 0 ? 1 : third == 1 && side > 2 ? between(2, side - 1) : side;
    }

    private Layout inAnyRegions(int rows, int columns) {
        return everyPairOfRegions(random.nextInt(REGIONS * REGIONS), rows, columns);
    }

    private Layout largest() {
        return inAnyRegions(MAZE_SIDE, MAZE_SIDE);
    }

    private Layout narrow() {
        int across = between(2, 3);
        return random.nextBoolean() ? inAnyRegions(across, longSide()) : inAnyRegions(longSide(), across);
    }

    /** In opposite corners of a large grid. */
    private Layout farApart() {
        int rows = random.nextBoolean() ? MAZE_SIDE : between(40, MAZE_SIDE);
        int columns = random.nextBoolean() ? MAZE_SIDE : between(40, MAZE_SIDE);
        Cell start = new Cell(random.nextBoolean() ? 1 : rows, random.nextBoolean() ? 1 : columns);
        return new Layout(rows, columns, start, new Cell(rows + 1 - start.row(), columns + 1 - start.column()));
    }

    private Layout anywhere(int leastSide, int mostSide) {
        int rows = between(leastSide, mostSide);
        int columns = between(leastSide, mostSide);
        int cells = rows * columns;
        return new Layout(rows, columns, cell(random.nextInt(cells), columns), cell(random.nextInt(cells), columns));
    }

    private int longSide() {
        return random.nextInt(3) > 0 ? MAZE_SIDE : between(10, MAZE_SIDE);
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }
}
