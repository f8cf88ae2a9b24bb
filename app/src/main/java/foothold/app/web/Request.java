package foothold.app.web;

import static foothold.app.web.BoardServer.MESSAGES;

import foothold.app.cases.Case;
import foothold.app.cases.CaseReader;
import foothold.app.cases.Entry;
import foothold.app.explain.game.Ply;
import foothold.grid.Direction;
import foothold.maze.Maze;
import foothold.platforms.Position;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A question: its body is a case in any form that the command line reads, and never the name of a file. */
final class Request {
    static final int MAX_BODY = 1 << 20;

    private static final int MOST_DISCARDED = 64 << 20;

    private final Context http;
    private final byte[] body;

    private Request(Context http, byte[] body) {
        this.http = http;
        this.body = body;
    }

    static Request read(Context http) throws IOException {
        InputStream in = http.bodyInputStream();
        byte[] body = in.readNBytes(MAX_BODY + 1);
        if (body.length > MAX_BODY) {
            // A browser that is cut off while it is still sending never shows the answer.
            long unused = in.skip(MOST_DISCARDED);
            throw new Refused(HttpStatus.CONTENT_TOO_LARGE, "body.large", MAX_BODY >> 20);
        }
        return new Request(http, body);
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
            throw new Refused(HttpStatus.BAD_REQUEST, Fault.of(invalid));
        }
        return entries;
    }

    Case onlyCase() {
        List<Entry> entries = entries(2);
        if (entries.size() > 1) {
            throw MESSAGES.error("body.several", http.path());
        }
        return ((Entry.Valid) entries.get(0)).value();
    }

    Position position() {
        if (onlyCase() instanceof Case.OfPlatforms game) {
            return game.position();
        }
        throw MESSAGES.error("body.platforms", http.path());
    }

    Maze maze() {
        if (onlyCase() instanceof Case.OfMaze value) {
            return value.maze();
        }
        throw MESSAGES.error("body.maze", http.path());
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

    Optional<String> parameter(String name) {
        return Optional.ofNullable(http.queryParam(name));
    }
}
