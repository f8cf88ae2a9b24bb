package foothold.app.explain.maze;

import static foothold.app.explain.maze.MazeExplanation.MESSAGES;

import foothold.app.text.Message;
import foothold.grid.Cell;
import foothold.maze.Maze;
import foothold.maze.Run;
import foothold.maze.Walk;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Any of a maze's walks. Only the first has parts, so all of this one's legs count as a lead-in.
 *
 * @param number its place in dictionary order, from 1
 */
public record NumberedWalk(Maze maze, BigInteger number, Walk walk) {
    private static final int MOST_DIGITS = 20;

    public List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        long made = 0;
        Cell here = maze.start();
        for (Run run : walk.runs()) {
            Leg leg = new Leg(Part.Kind.LEAD_IN, made, here, run);
            legs.add(leg);
            made += run.length();
            here = leg.to();
        }
        return legs;
    }

    /** Returns a title, such as "Walk 2 in dictionary order is dllud". */
    public Message headline() {
        String digits = number.toString();
        String shown = digits.length() <= MOST_DIGITS
                ? digits
                : digits.substring(0, MOST_DIGITS / 2) + "..." + digits.substring(digits.length() - MOST_DIGITS / 2);
        return MESSAGES.message("maze.nth", shown, Part.abridge(walk.runs(), WalkParts.isLong(maze)));
    }
}
