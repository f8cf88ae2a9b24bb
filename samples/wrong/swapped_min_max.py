# Takes the longest win and the shortest loss.
def solution(board, aloc, bloc):
    def length(row, column, other_row, other_column):
        if board[row][column] == 0:
            return 0
        board[row][column] = 0
        wins, losses = [], [0]
        for r, c in ((row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column)):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 1:
                moves = 1 + length(other_row, other_column, r, c)
                (wins if moves % 2 == 1 else losses).append(moves)
        board[row][column] = 1
        return max(wins) if wins else min(losses[1:], default=0)

    return length(*aloc, *bloc)
