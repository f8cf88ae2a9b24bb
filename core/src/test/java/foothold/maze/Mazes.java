package foothold.maze;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import foothold.grid.Cell;
import foothold.grid.Direction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Mazes to test on, and their walks found by trying every string of moves. */
final class Mazes {
    private Mazes() {}

    static List<JsonNode> recorded(String name) throws IOException {
        Path file = Path.of(System.getProperty("foothold.root", ".."), "testdata", "cases", name);
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(file.toFile())
                .readAll();
    }

    static Maze of(JsonNode json) {
        int x = json.get("x").asInt();
        int y = json.get("y").asInt();
        int r = json.get("r").asInt();
        int c = json.get("c").asInt();
        long k = json.get("k").asLong();
        return json.has("grid")
                ? Maze.withWalls(
                        json.get("grid").valueStream().map(JsonNode::asText).toList(), x, y, r, c, k)
                : Maze.open(json.get("n").asInt(), json.get("m").asInt(), x, y, r, c, k);
    }

    /** About a third of these have no walls. */
    static Maze random(Random random, int longestSide, int mostSteps) {
        int n = 1 + random.nextInt(longestSide);
        int m = 1 + random.nextInt(longestSide);
        int x = 1 + random.nextInt(n);
        int y = 1 + random.nextInt(m);
        int r = 1 + random.nextInt(n);
        int c = 1 + random.nextInt(m);
        double density = 0.2 * random.nextInt(3);
        List<String> grid = new ArrayList<>();
        for (int row = 1; row <= n; row++) {
            StringBuilder marks = new StringBuilder();
            for (int column = 1; column <= m; column++) {
                boolean taken = (row == x && column == y) || (row == r && column == c);
                marks.append(!taken && random.nextDouble() < density ? '#' : '.');
            }
            grid.add(marks.toString());
        }
        return Maze.withWalls(grid, x, y, r, c, random.nextInt(mostSteps + 1));
    }

    static List<String> everyWalk(Maze maze) {
        List<String> walks = new ArrayList<>();
        extend(maze, maze.start(), "", walks);
        return walks;
    }

    private static void extend(Maze maze, Cell here, String moves, List<String> walks) {
        if (moves.length() < maze.steps()) {
            for (Direction move : Direction.ALL) {
                if (maze.isFree(here.step(move))) {
                    extend(maze, here.step(move), moves + move.letter(), walks);
                }
            }
        } else if (here.equals(maze.exit())) {
            walks.add(moves);
        }
    }
}
