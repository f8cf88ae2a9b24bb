// In CP949 with CRLF, as Visual Studio saves it: globals that are never reset, prints, and a main of its own.
#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

int dx[4] = {1, 0, 0, -1}, dy[4] = {0, -1, 1, 0};
char dir[] = "dlru";
char path[2501];
int N, M, R, C, K;
bool found;

// 남은 횟수로 도착할 수 없으면 가지치기
void dfs(int x, int y, int depth) {
    int spare = K - depth - abs(x - R) - abs(y - C);
    if (spare < 0 || spare % 2) return;
    if (depth == K) {
        found = true;
        return;
    }
    for (int i = 0; i < 4 && !found; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 1 || nx > N || ny < 1 || ny > M) continue;
        path[depth] = dir[i];
        dfs(nx, ny, depth + 1);
    }
}

char* solution(int n, int m, int x, int y, int r, int c, int k) {
    // 리턴할 값은 메모리를 동적 할당해주세요.
    char* answer = (char*)malloc(k + 11);
    N = n, M = m, R = r, C = c, K = k;
    dfs(x, y, 0);
    printf("경로: %s\n", path);
    strcpy(answer, found ? path : "impossible");
    return answer;
}

int main() {
    puts(solution(3, 4, 2, 3, 3, 1, 5));
    return 0;
}
