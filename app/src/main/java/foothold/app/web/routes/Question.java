package foothold.app.web.routes;

import static foothold.app.web.routes.Routes.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.app.cases.JsonLine;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.game.Ply;
import foothold.app.text.Language;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.platforms.Position;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What the page asks. The body is code, or a case in any form that the command line reads, and never a file's name. */
public final class Question {
    /** The body's only case is not valid. */
    static final class BadCase extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Entry.Invalid entry;

        BadCase(Entry.Invalid entry) {
            super(null, null, false, false);
            this.entry = entry;
        }

        Entry.Invalid entry() {
            return entry;
        }
    }

    private final String path;
    private final Map<String, String> parameters;
    private final byte[] body;
    private final Language language;

    /** The answer's sentences will be in {@code language}. */
    public Question(String path, Map<String, String> parameters, byte[] body, Language language) {
        this.path = path;
        this.parameters = Map.copyOf(parameters);
        this.body = body.clone();
        this.language = language;
    }

    String path() {
        return path;
    }

    Language language() {
        return language;
    }

    /**
     * Returns {@code fields} in this question's language. With {@code bilingual}, they are given again in the other one
     * under {@code translation}, so that a reader who switches needs no second search.
     */
    public Fields worded(Function<Language, Fields> fields) {
        Fields own = fields.apply(language);
        if (parameter("bilingual").isEmpty()) {
            return own;
        }
        Fields other = fields.apply(language == Language.KO ? Language.EN : Language.KO);
        return own.and(json -> JsonLine.writeObject(json, "translation", other));
    }

    /** Returns a body that is code. */
    public String text() {
        return new String(body, StandardCharsets.UTF_8);
    }

    /** Returns the body's first entries, at least one. A lone entry is valid, since otherwise its fault is thrown. */
    List<Entry> entries(int most) {
        List<Entry> entries = new ArrayList<>();
        CaseReader.read(new ByteArrayInputStream(body), entry -> {
            if (entries.size() < most) {
                entries.add(entry);
            }
        });
        if (entries.isEmpty()) {
            throw MESSAGES.error("body.empty");
        }
        if (entries.size() == 1 && entries.get(0) instanceof Entry.Invalid invalid) {
            throw new BadCase(invalid);
        }
        return entries;
    }

    Case onlyCase() {
        List<Entry> entries = entries(2);
        if (entries.size() > 1) {
            throw MESSAGES.error("body.several", path);
        }
        return ((Entry.Valid) entries.get(0)).value();
    }

    Position position() {
        return onlyCase().match(position -> position, maze -> {
            throw MESSAGES.error("body.platforms", path);
        });
    }

    Maze maze() {
        return onlyCase()
                .match(
                        position -> {
                            throw MESSAGES.error("body.maze", path);
                        },
                        maze -> maze);
    }

    /** Returns the moves in the parameter {@code play}. */
    List<Direction> moves() {
        return parameter("play").map(Ply::parse).orElse(List.of());
    }

    Optional<BigInteger> number(String name) {
        return parameter(name).map(text -> {
            if (!text.matches("[0-9]+")) {
                throw MESSAGES.error("parameter.number", name, text);
            }
            return new BigInteger(text);
        });
    }

    public Optional<String> parameter(String name) {
        return Optional.ofNullable(parameters.get(name));
    }
}
