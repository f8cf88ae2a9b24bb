// The judge's own shape, with no search.
class Solution {
    static final int[] DOWN = {1, 0, 0, -1};
    static final int[] ACROSS = {0, -1, 1, 0};

    public String solution(int n, int m, int x, int y, int r, int c, int k) {
        int spare = k - Math.abs(x - r) - Math.abs(y - c);
        if (spare < 0 || spare % 2 == 1) return "impossible";
        StringBuilder walk = new StringBuilder();
        while (walk.length() < k) {
            int move = 0;
            for (; move < 3; move++) {
                int row = x + DOWN[move];
                int column = y + ACROSS[move];
                boolean inside = row >= 1 && row <= n && column >= 1 && column <= m;
                if (inside && Math.abs(row - r) + Math.abs(column - c) < k - walk.length()) break;
            }
            x += DOWN[move];
            y += ACROSS[move];
            walk.append("dlru".charAt(move));
        }
        return walk.toString();
    }
}
