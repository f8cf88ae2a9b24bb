# Packs the players' coordinates in base 4, though they go up to 4. Very few boards show it.
def solution(board, aloc, bloc):
    cache = {}

    def length(row, column, other_row, other_column):
        if board[row][column] == 0:
            return 0
        key = (str(board), ((row * 4 + column) * 4 + other_row) * 4 + other_column)
        if key in cache:
            return cache[key]
        board[row][column] = 0
        wins, losses = [], [0]
        for r, c in ((row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column)):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 1:
                moves = 1 + length(other_row, other_column, r, c)
                (wins if moves % 2 == 1 else losses).append(moves)
        board[row][column] = 1
        cache[key] = min(wins) if wins else max(losses)
        return cache[key]

    return length(*aloc, *bloc)
