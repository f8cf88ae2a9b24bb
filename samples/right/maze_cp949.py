# CP949로 저장하고 줄 끝이 CRLF인 파일입니다. (Saved as CP949, with CRLF.)
import sys

sys.setrecursionlimit(3000)
MOVES = (("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0))
정답 = None


def solution(n, m, x, y, r, c, k):
    def search(row, column, walk):
        global 정답
        if 정답 is not None:
            return
        if abs(row - r) + abs(column - c) > k - len(walk):
            return
        if len(walk) == k:
            정답 = walk
            return
        for letter, down, across in MOVES:
            if 1 <= row + down <= n and 1 <= column + across <= m:
                search(row + down, column + across, walk + letter)

    if (k - abs(x - r) - abs(y - c)) % 2 == 0:
        search(x, y, "")
    return 정답 or "impossible"
