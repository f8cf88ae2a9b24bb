# Caches that are never reset, a changed argument, debug prints, and an old solution in a string.
from functools import lru_cache

"""
def solution(n, m, x, y, r, c, k):
    return "the other problem"
"""


def solution(board, aloc, bloc, platforms=set()):
    while board:
        row = board.pop()
        platforms.update((len(board), column) for column, cell in enumerate(row) if cell)
        print("행", len(board), row)
    return length(frozenset(platforms), tuple(aloc), tuple(bloc))


@lru_cache(maxsize=None)
def length(platforms, me, you):
    row, column = me
    steps = platforms & {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
    if me not in platforms or not steps:
        return 0
    lengths = [1 + length(platforms - {me}, you, step) for step in steps]
    return min((moves for moves in lengths if moves % 2), default=max(lengths))
