package foothold.app.check.maze;

import foothold.app.cases.Case;
import foothold.app.cases.Problem;
import foothold.app.check.problem.Exercise;
import foothold.app.check.problem.Family;
import foothold.app.check.problem.Finding;
import foothold.app.check.problem.Sample;
import foothold.app.check.problem.Size;
import foothold.app.check.problem.Suite;
import foothold.app.check.problem.Trait;
import foothold.app.check.run.Limits;
import foothold.app.check.run.Reply;
import foothold.app.check.run.Reply.Kind;
import foothold.app.check.run.Runner;
import foothold.app.check.run.Source;
import foothold.app.explain.terminal.MazeDrawing;
import foothold.app.text.Bundle;
import foothold.maze.Maze;
import foothold.maze.MazeSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;

/** Maze Escape Command, on the judge's open grids. */
public final class MazeExercise implements Exercise {
    static final Bundle MESSAGES = new Bundle("foothold.app.check.maze.messages");
    static final int LEAST_MAZE_SIDE = 2;
    static final int MAZE_SIDE = 50;
    static final int STEPS = 2500;

    /** With fewer moves than this, even trying every walk is quick. */
    private static final int LONG_SEARCH = 10;

    private static final int TELLING_MAZES = 400;

    /** What a queue is called, and how one is taken from. A heap is no queue: it gives the first walk first. */
    private static final Pattern QUEUE = Pattern.compile(
            "\\.(popleft|shift|poll(First)?|pop_front|front|removeFirst|Dequeue)\\s*\\(|\\[1:]|\\[(front|head)\\+\\+]|\\.pop\\(0\\)|\\bQueue\\b");

    private static final Pattern HEAP = Pattern.compile("(?i)heap|priority_?queue");

    static Maze maze(Case value) {
        return ((Case.OfMaze) value).maze();
    }

    @Override
    public Problem problem() {
        return Problem.MAZE;
    }

    @Override
    public boolean allows(Case value) {
        Maze maze = maze(value);
        return Math.min(maze.rows(), maze.columns()) >= LEAST_MAZE_SIDE
                && Math.max(maze.rows(), maze.columns()) <= MAZE_SIDE
                && maze.steps() >= 1
                && maze.steps() <= STEPS
                && !maze.hasWalls()
                && !maze.start().equals(maze.exit());
    }

    @Override
    public Sample solved(Case value) {
        return new Sample(value, MazeSolver.solve(maze(value)).text());
    }

    @Override
    public int defaultCount() {
        return 4000;
    }

    @Override
    public List<Case> tiny() {
        return MazeFamilies.tiny();
    }

    @Override
    public List<Family> families(Random random) {
        return new MazeFamilies(random).all();
    }

    @Override
    public Size size(Case value) {
        Maze maze = maze(value);
        return Size.of(maze.rows() * maze.columns(), maze.steps(), maze.start(), maze.exit());
    }

    @Override
    public Set<Case> steps(Case value) {
        return SmallerMazes.of(maze(value));
    }

    @Override
    public List<Finding> diagnoseAnswer(Sample sample, Reply reply, Runner runner, Limits limits) {
        return reply.kind() == Kind.TEXT
                ? WalkFaults.of(maze(sample.value()), reply.text())
                : List.of(Finding.of(MESSAGES, "not-a-string", Finding.quote(reply.text())));
    }

    @Override
    public List<Finding> diagnoseExhaustion(Sample sample, Source source) {
        Maze maze = maze(sample.value());
        if (maze.steps() < LONG_SEARCH) {
            return List.of(Finding.of(MESSAGES, "search-endless", maze.steps()));
        }
        Finding lacking = WalkFaults.ofEndlessSearch(maze);
        if (!QUEUE.matcher(source.code()).find() || HEAP.matcher(source.code()).find()) {
            return List.of(lacking);
        }
        Finding breadthFirst = Finding.of(MESSAGES, "search-breadth-first");
        return isWalk(sample.answer()) ? List.of(breadthFirst) : List.of(lacking, breadthFirst);
    }

    @Override
    public List<Sample> telling() {
        return Suite.of(this, TELLING_MAZES, Suite.DEFAULT_SEED);
    }

    @Override
    public List<Trait> traits(List<Sample> failing) {
        return MazeTraits.of(failing);
    }

    @Override
    public boolean isTrivial(Sample sample) {
        return maze(sample.value()).steps() == 1;
    }

    @Override
    public int depth(Sample sample) {
        return isWalk(sample.answer()) ? sample.answer().length() : 0;
    }

    @Override
    public List<Figure> draw(Sample sample, Reply reply, int width) {
        Maze maze = maze(sample.value());
        boolean theirs = reply.kind() == Kind.TEXT && isWalk(reply.text());
        List<Figure> figures = new ArrayList<>();
        if (isWalk(sample.answer()) || !theirs) {
            figures.add(figure(
                    isWalk(sample.answer()) ? "heading.right" : "heading.maze",
                    MazeDrawing.of(maze, sample.answer(), width)));
        }
        if (theirs) {
            figures.add(figure("heading.yours", MazeDrawing.of(maze, reply.text(), width)));
        }
        return figures;
    }

    private static boolean isWalk(String text) {
        return text.matches("(?s)[dlru].*");
    }

    private static Figure figure(String title, MazeDrawing drawing) {
        return new Figure(Optional.of(MESSAGES.message(title)), drawing.lines(), drawing.legend());
    }
}
