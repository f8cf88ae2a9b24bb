package foothold.app.explain.svg;

import foothold.app.explain.game.Ply;
import foothold.app.explain.layout.BoardView;
import foothold.app.explain.svg.Canvas.Font;
import foothold.app.explain.svg.Canvas.Pen;
import foothold.app.explain.svg.Canvas.Point;
import foothold.grid.Cell;
import foothold.platforms.Player;
import foothold.platforms.Position;

/**
 * One board in a picture: a tile for each platform, A as a disc and B as a square.
 *
 * @param pitch the distance between two cells' centres
 */
record BoardFigure(Canvas canvas, BoardView view, Point corner, double pitch) {
    private static final double SMALLEST_LETTER = 7;

    Point centre(Cell cell) {
        int row = view.rows().bandOf(cell.row());
        int column = view.columns().bandOf(cell.column());
        return corner.plus((column + 0.5) * pitch, (row + 0.5) * pitch);
    }

    void tiles() {
        canvas.box(corner, view.columns().size() * pitch, view.rows().size() * pitch, pitch / 8, Palette.WASH);
        for (int row = 0; row < view.rows().size(); row++) {
            for (int column = 0; column < view.columns().size(); column++) {
                Cell cell = view.cell(row, column);
                if (view.isFold(row, column)) {
                    canvas.text(centre(cell), "middle", new Font(pitch * 0.6, false, Palette.MUTED), "~");
                } else if (view.position().hasPlatform(cell)) {
                    square(centre(cell), pitch * 0.9, Palette.TILE);
                }
            }
        }
    }

    /** Shows the platform that {@code ply} removed, and the way that its player went. */
    void move(Ply ply) {
        String colour = Palette.of(ply.player());
        Point from = centre(ply.from());
        double side = pitch * 0.84;
        canvas.outline(from.plus(-side / 2, -side / 2), side, side, pitch / 8, new Pen(colour, 1, 3));
        if (!ply.from().equals(ply.after().cellOf(ply.player().opponent()))) {
            Point tail = from.towards(ply.move(), -pitch * 0.18);
            canvas.stroke(Canvas.line(tail, from.towards(ply.move(), pitch * 0.3)), new Pen(colour, pitch / 14, 0));
        }
        canvas.arrowhead(from.towards(ply.move(), pitch * 0.44), ply.move(), pitch * 0.28, colour);
    }

    /** Draws both players. One who has fallen is a bare letter. */
    void players() {
        Position position = view.position();
        boolean shared = position.cellOf(Player.A).equals(position.cellOf(Player.B));
        for (Player player : Player.values()) {
            Cell cell = position.cellOf(player);
            if (position.hasPlatform(cell)) {
                token(player, cell, shared, player.name());
            } else {
                canvas.text(centre(cell), "middle", new Font(pitch * 0.42, true, Palette.of(player)), player.name());
            }
        }
    }

    /** Draws {@code player}'s shape, in its own corner of a shared cell, with {@code label} if that could be read. */
    void token(Player player, Cell cell, boolean shared, String label) {
        double shift = !shared ? 0 : player == Player.A ? -pitch * 0.19 : pitch * 0.19;
        Point centre = centre(cell).plus(shift, shift);
        double size = pitch * (shared ? 0.52 : 0.72);
        if (player == Player.A) {
            canvas.disc(centre, size / 2, Palette.of(player));
        } else {
            square(centre, size * 0.9, Palette.of(player));
        }
        double letter = size * Math.min(0.64, 1.3 / (label.length() + 0.5));
        if (letter >= SMALLEST_LETTER) {
            canvas.text(centre, "middle", new Font(letter, true, Palette.PAPER), label);
        }
    }

    /** Rings {@code cell} in red. */
    void alert(Cell cell) {
        double side = pitch * 0.96;
        Pen pen = new Pen(Palette.RED, Math.max(1.5, pitch / 16), 0);
        canvas.outline(centre(cell).plus(-side / 2, -side / 2), side, side, pitch / 7, pen);
    }

    private void square(Point centre, double side, String fill) {
        canvas.box(centre.plus(-side / 2, -side / 2), side, side, side / 7, fill);
    }
}
