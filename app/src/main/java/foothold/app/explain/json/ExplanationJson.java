package foothold.app.explain.json;

import static foothold.app.cases.JsonLine.writeObject;
import static foothold.app.cases.JsonLine.writeObjects;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.cases.JsonLine.Fields;
import foothold.app.explain.Words;
import foothold.app.explain.compare.Comparison;
import foothold.app.explain.game.Ending;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.Ply;
import foothold.app.explain.game.RatedMove;
import foothold.app.explain.game.Review;
import foothold.app.explain.game.TreeNode;
import foothold.grid.Cell;
import foothold.grid.Direction;
import foothold.platforms.MoveOutcome;
import foothold.platforms.Outcome;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * The fields of each explanation, none of which is translated. The page needs sentences and cells as well, so where a
 * shape holds inner objects, {@code more} gives the fields to add to each.
 */
public final class ExplanationJson {
    private ExplanationJson() {}

    /** Returns {@code moves} and {@code line}. */
    public static Fields of(GameExplanation game, Function<RatedMove, Fields> more) {
        return json -> {
            writeObjects(
                    json,
                    "moves",
                    game.moves(),
                    rated -> move(rated.move()).and(outcome(rated.outcome())).and(more.apply(rated)));
            json.writeStringField("line", game.letters());
        };
    }

    /** Returns {@code provedMoves}, which an unfinished analysis has in place of {@code moves}, if there are any. */
    public static Fields of(List<MoveOutcome> proved) {
        return proved.isEmpty()
                ? Fields.NONE
                : json -> writeObjects(
                        json, "provedMoves", proved, one -> move(one.move()).and(outcome(one.outcome())));
    }

    /** Returns {@code review}. */
    public static Fields of(Review review, Function<Review.Move, Fields> more) {
        return json -> writeObjects(
                json, "review", review.moves(), move -> reviewed(move).and(more.apply(move)));
    }

    /** Returns {@code tree}. */
    public static Fields of(MinimaxTree tree) {
        return outer -> writeObject(outer, "tree", json -> {
            json.writeNumberField("depth", tree.depth());
            json.writeNumberField("size", tree.size());
            json.writeNumberField("maxSize", MinimaxTree.MAX_NODES);
            json.writeBooleanField("capped", tree.capped());
            writeObject(json, "root", subtree(tree.root()));
        });
    }

    /** Returns a node's own fields, without its children. */
    public static Fields of(TreeNode node, Function<Ending, Fields> more) {
        return json -> {
            if (node.move().isPresent()) {
                move(node.move().get()).writeTo(json);
                json.writeBooleanField("best", node.best());
            }
            json.writeStringField("mover", node.position().mover().name());
            outcome(node.outcome()).writeTo(json);
            json.writeNumberField("score", node.score());
            if (node.ending().isPresent()) {
                of(node.ending().get(), more).writeTo(json);
            }
        };
    }

    /** Returns {@code ending}. */
    public static Fields of(Ending ending, Function<Ending, Fields> more) {
        Fields fields = json -> {
            json.writeStringField("loser", ending.loser().name());
            json.writeStringField("cause", Words.camelCase(ending.cause()));
        };
        return json -> writeObject(json, "ending", fields.and(more.apply(ending)));
    }

    /** Returns {@code player} and {@code move}. */
    public static Fields of(Ply ply) {
        Fields player = json -> json.writeStringField("player", ply.player().name());
        return player.and(move(ply.move()));
    }

    /** Returns {@code comparison}. */
    public static Fields of(Comparison comparison) {
        return json -> writeObjects(json, "comparison", comparison.trials(), ExplanationJson::trial);
    }

    /** Writes {@code [row, column]}. */
    public static void writeCell(JsonGenerator json, Cell cell) throws IOException {
        json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
    }

    private static Fields trial(Comparison.Trial trial) {
        return json -> {
            json.writeStringField("method", trial.method());
            json.writeStringField("status", Words.camelCase(trial.status()));
            json.writeNumberField("nodes", trial.nodes());
            json.writeNumberField("seconds", BigDecimal.valueOf(trial.nanos(), 9));
        };
    }

    private static Fields subtree(TreeNode node) {
        return of(node, ending -> Fields.NONE)
                .and(json -> writeObjects(json, "children", node.children(), ExplanationJson::subtree));
    }

    private static Fields reviewed(Review.Move move) {
        return of(move.ply())
                .and(outcome(move.outcome()))
                .and(move.mistake().map(ExplanationJson::mistake).orElse(Fields.NONE));
    }

    private static Fields mistake(Review.Mistake mistake) {
        return json -> {
            json.writeStringField("mistake", mistake.kind());
            writeObject(json, "better", move(mistake.better()).and(outcome(mistake.outcome())));
        };
    }

    private static Fields move(Direction move) {
        return json -> json.writeStringField("move", String.valueOf(move.letter()));
    }

    private static Fields outcome(Outcome outcome) {
        return json -> {
            json.writeStringField("winner", outcome.winner().name());
            json.writeNumberField("length", outcome.length());
        };
    }
}
