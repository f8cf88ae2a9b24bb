# Removes a platform when a player arrives, and not when the player leaves.
def solution(board, aloc, bloc):
    def length(row, column, other_row, other_column):
        wins, losses = [], [0]
        for r, c in ((row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column)):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 1:
                board[r][c] = 0
                moves = 1 + length(other_row, other_column, r, c)
                board[r][c] = 1
                (wins if moves % 2 == 1 else losses).append(moves)
        return min(wins) if wins else max(losses)

    board[aloc[0]][aloc[1]] = board[bloc[0]][bloc[1]] = 0
    return length(*aloc, *bloc)
