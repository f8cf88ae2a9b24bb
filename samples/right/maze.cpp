// Recursion 2,500 deep, and a global that is never reset.
#include <cstdlib>
#include <string>
using namespace std;

const int DOWN[] = {1, 0, 0, -1};
const int ACROSS[] = {0, -1, 1, 0};
string walk;

bool search(int n, int m, int x, int y, int r, int c, int left) {
    if (x < 1 || x > n || y < 1 || y > m || abs(x - r) + abs(y - c) > left) return false;
    if (left == 0) return true;
    for (int move = 0; move < 4; move++) {
        walk.push_back("dlru"[move]);
        if (search(n, m, x + DOWN[move], y + ACROSS[move], r, c, left - 1)) return true;
        walk.pop_back();
    }
    return false;
}

string solution(int n, int m, int x, int y, int r, int c, int k) {
    if ((k + x + y + r + c) % 2 == 1) return "impossible";
    return search(n, m, x, y, r, c, k) ? walk : "impossible";
}
