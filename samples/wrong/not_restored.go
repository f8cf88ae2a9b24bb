// Never puts the platform back.
type point struct{ x, y int }

var steps = []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func play(board [][]int, me, other point) (bool, int) {
    if board[me.x][me.y] == 0 {
        return false, 0
    }
    win := false
    shortest, longest := 100, 0
    for _, step := range steps {
        nx := me.x + step.x
        ny := me.y + step.y
        if nx < 0 || ny < 0 || nx >= len(board) || ny >= len(board[0]) || board[nx][ny] == 0 {
            continue
        }
        board[me.x][me.y] = 0
        lost, moves := play(board, other, point{nx, ny})
        if !lost {
            win = true
            if moves+1 < shortest {
                shortest = moves + 1
            }
        } else if moves+1 > longest {
            longest = moves + 1
        }
    }
    if win {
        return true, shortest
    }
    return false, longest
}

func solution(board [][]int, aloc []int, bloc []int) int {
    _, moves := play(board, point{aloc[0], aloc[1]}, point{bloc[0], bloc[1]})
    return moves
}
