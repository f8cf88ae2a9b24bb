package foothold.platforms.search;

/** What a symmetric position gives away. */
final class Symmetry {
    private Symmetry() {}

    /**
     * Returns whether the other player can answer every move with its image under the half turn that swaps the two.
     *
     * <p>If that turn maps the open cells onto themselves and fixes none, the image of the mover's new cell is always
     * still open, so the mover is the first to be stuck. Players of one colour are never neighbours on the mover's
     * turn, so it cannot step onto the other instead. The mover therefore loses, within as many moves as there are
     * open cells.
     */
    static boolean canBeMirrored(Node node, Layout layout) {
        if (layout.colour(node.mover) != layout.colour(node.other)) {
            return false;
        }
        // Negating cell numbers keeps neighbours, which differ by 1 or by the stride.
        int sum = node.mover + node.other;
        for (int cell = node.open.next(0); cell >= 0; cell = node.open.next(cell + 1)) {
            int image = sum - cell;
            if (image == cell || image < 0 || image >= layout.size() || !node.open.has(image)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns the mover's sides, less those whose reflection is also there.
     *
     * <p>A reflection in the line through both players that maps the open cells onto themselves maps every game to an
     * equal one, so a move and its image have the same value.
     */
    static int distinctMoves(Node node, Layout layout) {
        int sides = node.open.sides(node.mover);
        int stride = layout.stride();
        int rows = node.other / stride - node.mover / stride;
        int columns = node.other % stride - node.mover % stride;
        if (rows == 0) {
            return reflects(node, layout, -1, 0, 1) ? sides & ~Ring.UP : sides;
        }
        if (columns == 0) {
            return reflects(node, layout, 1, 0, -1) ? sides & ~Ring.LEFT : sides;
        }
        if (rows == columns) {
            return reflects(node, layout, 0, 1, 0) ? sides & (Ring.UP | Ring.DOWN) : sides;
        }
        return rows == -columns && reflects(node, layout, 0, -1, 0) ? sides & (Ring.UP | Ring.DOWN) : sides;
    }

    /** Tests the reflection about the mover whose matrix is [[rowSign, swap], [swap, columnSign]]. */
    private static boolean reflects(Node node, Layout layout, int rowSign, int swap, int columnSign) {
        int stride = layout.stride();
        for (int cell = node.open.next(0); cell >= 0; cell = node.open.next(cell + 1)) {
            int down = cell / stride - node.mover / stride;
            int right = cell % stride - node.mover % stride;
            int row = node.mover / stride + rowSign * down + swap * right;
            int column = node.mover % stride + swap * down + columnSign * right;
            int image = row * stride + column;
            if (row < 0 || column < 0 || column >= stride || image >= layout.size() || !node.open.has(image)) {
                return false;
            }
        }
        return true;
    }
}
