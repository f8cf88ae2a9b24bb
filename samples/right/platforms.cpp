// Globals named map, n and read, macros, parameters by const reference, and a main with no return.
#include <algorithm>
#include <vector>
#define X first
#define Y second
#define int long long
using namespace std;

int map[7][7], n, read;

int length(pair<int, int> me, pair<int, int> you) {
    if (!map[me.X][me.Y]) return 0;
    map[me.X][me.Y] = 0;
    int win = 99, loss = 0;
    for (auto to : {pair{me.X + 1, me.Y}, pair{me.X - 1, me.Y}, pair{me.X, me.Y + 1}, pair{me.X, me.Y - 1}}) {
        if (!map[to.X][to.Y]) continue;
        int moves = 1 + length(you, to);
        if (moves % 2) win = min(win, moves);
        else loss = max(loss, moves);
    }
    map[me.X][me.Y] = 1;
    return win < 99 ? win : loss;
}

int solution(const vector<vector<int>>& board, const vector<int>& aloc, const vector<int>& bloc) {
    for (const auto& row : board) {
        n++;
        for (read = 0; read < (int)row.size(); read++) map[n][read + 1] = row[read];
    }
    return length({aloc[0] + 1, aloc[1] + 1}, {bloc[0] + 1, bloc[1] + 1});
}

signed main() {
    solution({{1}}, {0, 0}, {0, 0});
}
