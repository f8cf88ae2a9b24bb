// Tests the column with > for >=, and so reads past the end of a row.
#include <algorithm>
#include <vector>
using namespace std;

const int DOWN[] = {0, 0, 1, -1};
const int ACROSS[] = {1, -1, 0, 0};

int length(vector<vector<int>>& board, int row, int column, int otherRow, int otherColumn) {
    if (board[row][column] == 0) return 0;
    board[row][column] = 0;
    int win = 99, loss = 0;
    for (int move = 0; move < 4; move++) {
        int r = row + DOWN[move], c = column + ACROSS[move];
        if (r < 0 || r >= (int)board.size() || c < 0 || c > (int)board[0].size()) continue;
        if (board[r].at(c) == 0) continue;
        int moves = 1 + length(board, otherRow, otherColumn, r, c);
        if (moves % 2 == 1) win = min(win, moves);
        else loss = max(loss, moves);
    }
    board[row][column] = 1;
    return win < 99 ? win : loss;
}

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
    return length(board, aloc[0], aloc[1], bloc[0], bloc[1]);
}
