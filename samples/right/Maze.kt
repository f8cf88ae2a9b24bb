// From an IDE: a package named after the lesson, a top-level helper, state that is never reset, and a main of its own.
package programmers.lv3.`150365`

import kotlin.math.abs

private val path = StringBuilder()
private var found = false

private fun distance(x: Int, y: Int, r: Int, c: Int) = abs(x - r) + abs(y - c)

class Solution {
    enum class Step(val letter: Char, val dx: Int, val dy: Int) {
        DOWN('d', 1, 0), LEFT('l', 0, -1), RIGHT('r', 0, 1), UP('u', -1, 0)
    }

    fun solution(n: Int, m: Int, x: Int, y: Int, r: Int, c: Int, k: Int): String {
        // 사전 순으로 탐색하면 처음 찾은 경로가 정답
        fun dfs(cx: Int, cy: Int, left: Int) {
            val spare = left - distance(cx, cy, r, c)
            if (found || spare < 0 || spare % 2 == 1) return
            if (left == 0) {
                found = true
                return
            }
            for (step in Step.values()) {
                if (cx + step.dx !in 1..n || cy + step.dy !in 1..m) continue
                path.append(step.letter)
                dfs(cx + step.dx, cy + step.dy, left - 1)
                if (found) return
                path.deleteCharAt(path.length - 1)
            }
        }
        dfs(x, y, k)
        return if (found) path.toString() else "impossible"
    }
}

fun main() {
    println(Solution().solution(3, 4, 2, 3, 3, 1, 5))
}
