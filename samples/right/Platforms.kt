// A data class for the result, and a companion object.
class Solution {
    data class Result(val win: Boolean, val moves: Int)

    lateinit var map: Array<IntArray>

    fun solution(board: Array<IntArray>, aloc: IntArray, bloc: IntArray): Int {
        map = board
        return play(aloc[0], aloc[1], bloc[0], bloc[1]).moves
    }

    private fun play(x: Int, y: Int, ox: Int, oy: Int): Result {
        if (map[x][y] == 0) return Result(false, 0)
        var win = false
        var shortest = Int.MAX_VALUE
        var longest = 0
        for (i in 0 until 4) {
            val nx = x + dx[i]
            val ny = y + dy[i]
            if (nx !in map.indices || ny !in map[0].indices || map[nx][ny] == 0) continue
            map[x][y] = 0
            val next = play(ox, oy, nx, ny)
            map[x][y] = 1
            if (next.win) {
                longest = maxOf(longest, next.moves + 1)
            } else {
                win = true
                shortest = minOf(shortest, next.moves + 1)
            }
        }
        return Result(win, if (win) shortest else longest)
    }

    companion object {
        val dx = intArrayOf(-1, 1, 0, 0)
        val dy = intArrayOf(0, 0, -1, 1)
    }
}
