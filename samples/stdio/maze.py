# A whole program, for --command: it reads one maze and prints its answer.
n, m, x, y, r, c, k = map(int, input().split())
spare = k - abs(x - r) - abs(y - c)
if spare < 0 or spare % 2:
    print("impossible")
else:
    walk = []
    for left in range(k - 1, -1, -1):
        for letter, nx, ny in (("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y)):
            if 1 <= nx <= n and 1 <= ny <= m and abs(nx - r) + abs(ny - c) <= left:
                walk.append(letter)
                x, y = nx, ny
                break
    print("".join(walk))
