package foothold.app.explain.json;

import com.fasterxml.jackson.core.JsonGenerator;
import foothold.app.explain.Words;
import foothold.app.explain.compare.Comparison;
import foothold.app.explain.game.Ending;
import foothold.app.explain.game.GameExplanation;
import foothold.app.explain.game.MinimaxTree;
import foothold.app.explain.game.RatedMove;
import foothold.app.explain.game.Review;
import foothold.app.explain.game.TreeNode;
import foothold.grid.Direction;
import foothold.platforms.Outcome;
import java.io.IOException;
import java.math.BigDecimal;

/** Each method adds fields to the object that {@code json} has open. */
public final class ExplanationJson {
    private ExplanationJson() {}

    /** Writes {@code moves} and {@code line}. */
    public static void write(GameExplanation game, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("moves");
        for (RatedMove rated : game.moves()) {
            json.writeStartObject();
            writeMove(rated.move(), json);
            writeOutcome(rated.outcome(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("line", game.letters());
    }

    /** Writes {@code tree}. */
    public static void write(MinimaxTree tree, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("tree");
        json.writeNumberField("depth", tree.depth());
        json.writeNumberField("size", tree.size());
        json.writeNumberField("maxSize", MinimaxTree.MAX_NODES);
        json.writeBooleanField("capped", tree.capped());
        json.writeFieldName("root");
        writeNode(tree.root(), json);
        json.writeEndObject();
    }

    /** Writes {@code review}. */
    public static void write(Review review, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("review");
        for (Review.Move move : review.moves()) {
            json.writeStartObject();
            json.writeStringField("player", move.ply().player().name());
            writeMove(move.ply().move(), json);
            writeOutcome(move.outcome(), json);
            if (move.mistake().isPresent()) {
                writeMistake(move.mistake().get(), json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Writes {@code comparison}. */
    public static void write(Comparison comparison, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("comparison");
        for (Comparison.Trial trial : comparison.trials()) {
            json.writeStartObject();
            json.writeStringField("method", trial.method());
            json.writeStringField("status", Words.camelCase(trial.status()));
            json.writeNumberField("nodes", trial.nodes());
            json.writeNumberField("seconds", BigDecimal.valueOf(trial.nanos(), 9));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeNode(TreeNode node, JsonGenerator json) throws IOException {
        json.writeStartObject();
        if (node.move().isPresent()) {
            writeMove(node.move().get(), json);
            json.writeBooleanField("best", node.best());
        }
        json.writeStringField("mover", node.position().mover().name());
        writeOutcome(node.outcome(), json);
        json.writeNumberField("score", node.score());
        if (node.ending().isPresent()) {
            writeEnding(node.ending().get(), json);
        }
        json.writeArrayFieldStart("children");
        for (TreeNode child : node.children()) {
            writeNode(child, json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeEnding(Ending ending, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("ending");
        json.writeStringField("loser", ending.loser().name());
        json.writeStringField("cause", Words.camelCase(ending.cause()));
        json.writeEndObject();
    }

    private static void writeMistake(Review.Mistake mistake, JsonGenerator json) throws IOException {
        json.writeStringField("mistake", mistake.kind());
        json.writeObjectFieldStart("better");
        writeMove(mistake.better(), json);
        writeOutcome(mistake.outcome(), json);
        json.writeEndObject();
    }

    private static void writeMove(Direction move, JsonGenerator json) throws IOException {
        json.writeStringField("move", String.valueOf(move.letter()));
    }

    private static void writeOutcome(Outcome outcome, JsonGenerator json) throws IOException {
        json.writeStringField("winner", outcome.winner().name());
        json.writeNumberField("length", outcome.length());
    }
}
