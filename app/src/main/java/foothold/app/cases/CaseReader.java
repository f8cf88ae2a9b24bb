package foothold.app.cases;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import foothold.app.text.UserError;
import foothold.grid.InvalidCaseException;
import foothold.maze.Maze;
import foothold.platforms.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads cases, one a line as the judge shows them. A fault of the whole input is thrown as a {@link UserError}. */
public final class CaseReader {
    private CaseReader() {}

    public static void read(Path file, Consumer<Entry> sink) {
        try (InputStream in = Files.newInputStream(file)) {
            read(in, sink);
        } catch (IOException e) {
            throw new UserError(language -> e.toString());
        }
    }

    public static void read(InputStream in, Consumer<Entry> sink) {
        try {
            read(new String(in.readAllBytes(), StandardCharsets.UTF_8), sink);
        } catch (IOException e) {
            throw new UserError(language -> e.toString());
        }
    }

    public static void read(String text, Consumer<Entry> sink) {
        text.lines().filter(line -> !line.isBlank()).map(CaseReader::entry).forEach(sink);
    }

    private static Entry entry(String line) {
        try {
            ObjectMapper json = new ObjectMapper();
            List<JsonNode> values = new ArrayList<>();
            json.readTree(line.startsWith("{") ? line : "[" + line.strip().replaceAll("[, ]+", ",") + "]")
                    .forEach(values::add);
            if (values.size() < 5) {
                Position position = Position.of(
                        json.treeToValue(values.get(0), int[][].class),
                        json.treeToValue(values.get(1), int[].class),
                        json.treeToValue(values.get(2), int[].class));
                return new Entry.Valid(new Case.OfPlatforms(position), Optional.empty(), Optional.empty());
            }
            int[] v = values.stream().mapToInt(JsonNode::asInt).toArray();
            Maze maze = values.get(0).isArray()
                    ? Maze.withWalls(
                            List.of(json.treeToValue(values.get(0), String[].class)),
                            v[1],
                            v[2],
                            v[3],
                            v[4],
                            values.get(5).asLong())
                    : Maze.open(
                            v[0], v[1], v[2], v[3], v[4], v[5], values.get(6).asLong());
            return new Entry.Valid(new Case.OfMaze(maze), Optional.empty(), Optional.empty());
        } catch (InvalidCaseException e) {
            return new Entry.Invalid(UserError.of(e), Optional.empty());
        } catch (JsonProcessingException | IndexOutOfBoundsException e) {
            return new Entry.Invalid(language -> e.toString(), Optional.empty());
        }
    }
}
