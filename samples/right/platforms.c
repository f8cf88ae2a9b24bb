// The judge's seven parameters, a struct and macros.
#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

typedef struct {
    int x, y;
} Point;

const int dx[] = {-1, 1, 0, 0};
const int dy[] = {0, 0, -1, 1};
int **map;
int rows, cols;

int play(Point me, Point other) {
    if (map[me.x][me.y] == 0) return 0;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        Point next = {me.x + dx[i], me.y + dy[i]};
        if (next.x < 0 || next.x >= rows || next.y < 0 || next.y >= cols) continue;
        if (map[next.x][next.y] == 0) continue;
        map[me.x][me.y] = 0;
        int moves = play(other, next) + 1;
        map[me.x][me.y] = 1;
        if (moves % 2 == 1) best = best % 2 == 1 ? MIN(best, moves) : moves;
        else if (best % 2 == 0) best = MAX(best, moves);
    }
    return best;
}

// board_rows는 2차원 배열 board의 행 길이, board_cols는 열 길이입니다.
int solution(int** board, size_t board_rows, size_t board_cols, int aloc[], size_t aloc_len, int bloc[], size_t bloc_len) {
    map = board;
    rows = board_rows;
    cols = board_cols;
    return play((Point){aloc[0], aloc[1]}, (Point){bloc[0], bloc[1]});
}
