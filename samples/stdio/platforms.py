# A whole program, for --command: it reads one board and prints its answer.
rows, columns = map(int, input().split())
board = [input().split() for _ in range(rows)]
aloc = tuple(map(int, input().split()))
bloc = tuple(map(int, input().split()))


def play(platforms, me, other):
    x, y = me
    targets = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & platforms if me in platforms else ()
    lengths = [play(platforms - {me}, other, target) + 1 for target in targets]
    wins = [length for length in lengths if length % 2]
    return min(wins) if wins else max(lengths, default=0)


print(play({(x, y) for x in range(rows) for y in range(columns) if board[x][y] == "1"}, aloc, bloc))
