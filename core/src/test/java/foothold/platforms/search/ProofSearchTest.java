package foothold.platforms.search;

import static org.assertj.core.api.Assertions.assertThat;

import foothold.platforms.Boards;
import org.junit.jupiter.api.Test;

class ProofSearchTest {
    @Test
    void estimatesAloneNeverSettleANodeHoweverLargeTheyGrow() {
        Layout layout = new Layout(Boards.full(3, 3));
        Node child = unsolved(layout);
        child.proof = 1;
        child.disproof = 1;
        for (int level = 0; level < 1024; level++) {
            Node parent = unsolved(layout);
            ProofSearch.combine(parent, new Node[] {child, child, child}, 3);
            assertThat(parent.isSolved()).as("level %d", level).isFalse();
            child = parent;
        }
    }

    private static Node unsolved(Layout layout) {
        Node node = new Node(layout);
        node.forgetBounds();
        node.target = Score.ANY_WIN;
        node.moves = 1;
        return node;
    }
}
