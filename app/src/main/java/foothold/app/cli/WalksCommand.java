package foothold.app.cli;

import static foothold.app.cli.Main.MESSAGES;

import foothold.app.cases.Entry;
import foothold.app.cases.JsonLine;
import foothold.app.text.Terminal;
import foothold.maze.Maze;
import foothold.maze.Walk;
import foothold.maze.Walks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code walks}: counts a maze's walks, lists the first few, or picks one by its number. */
@Command(name = "walks")
final class WalksCommand implements Subcommand {
    @Option(names = "--count")
    boolean count;

    @Option(names = "--first", paramLabel = "N")
    @Nullable
    BigInteger first;

    @Option(names = "--nth", paramLabel = "N")
    @Nullable
    BigInteger nth;

    @Option(names = "--compact")
    boolean compact;

    @Option(names = "--json")
    boolean json;

    @Mixin
    InputOptions input;

    @Override
    public void run(Terminal terminal) {
        if ((count ? 1 : 0) + (first != null ? 1 : 0) + (nth != null ? 1 : 0) > 1) {
            throw MESSAGES.error("walks.several");
        }
        if (first != null && first.signum() < 0) {
            throw MESSAGES.error("walks.low", "--first", first.toString(), 0);
        }
        if (nth != null && nth.signum() < 1) {
            throw MESSAGES.error("walks.low", "--nth", nth.toString(), 1);
        }
        CaseLoop.run(input, terminal, json, entry -> answer(entry, terminal));
    }

    private void answer(Entry.Valid entry, Terminal terminal) {
        Maze maze = entry.value()
                .match(
                        position -> {
                            throw MESSAGES.error("walks.board");
                        },
                        found -> found);
        if (nth != null) {
            Walk walk = Walks.nth(maze, nth)
                    .orElseThrow(() ->
                            MESSAGES.error("walks.fewer", Walks.count(maze).toString()));
            print(nth, walk, terminal);
        } else if (first != null) {
            Iterator<Walk> walks = Walks.inOrder(maze).iterator();
            if (!walks.hasNext()) {
                terminal.complain(entry.located(MESSAGES.message("walks.none")));
            }
            for (BigInteger n = BigInteger.ONE; n.compareTo(first) <= 0 && walks.hasNext(); n = n.add(BigInteger.ONE)) {
                print(n, walks.next(), terminal);
            }
        } else {
            // JSON has it as a string, since most readers would round a number of this size.
            String total = Walks.count(maze).toString();
            if (json) {
                JsonLine.write(terminal.out(), object -> object.writeStringField("count", total));
            } else {
                terminal.out().line(total);
            }
        }
    }

    private void print(BigInteger number, Walk walk, Terminal terminal) {
        Answer.OfMaze answer = new Answer.OfMaze(walk, compact, 0);
        if (json) {
            JsonLine.write(terminal.out(), object -> {
                object.writeStringField("nth", number.toString());
                answer.writeField("walk", object);
            });
            return;
        }
        try {
            answer.writeText(terminal.out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.out().line("");
    }
}
