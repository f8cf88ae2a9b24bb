// With a package line and a main of its own, and globals that are never reset.
package main

import "fmt"

var dx = []int{1, 0, 0, -1}
var dy = []int{0, -1, 1, 0}
var path []byte

func abs(a int) int {
	if a < 0 {
		return -a
	}
	return a
}

func solution(n int, m int, x int, y int, r int, c int, k int) string {
	spare := k - abs(x-r) - abs(y-c)
	if spare < 0 || spare%2 == 1 {
		return "impossible"
	}
	for len(path) < k {
		// 사전 순: d, l, r, u
		for i := 0; i < 4; i++ {
			nx, ny := x+dx[i], y+dy[i]
			if nx < 1 || nx > n || ny < 1 || ny > m {
				continue
			}
			if abs(nx-r)+abs(ny-c) < k-len(path) {
				path = append(path, "dlru"[i])
				x, y = nx, ny
				break
			}
		}
	}
	return string(path)
}

func main() {
	fmt.Println(solution(3, 4, 2, 3, 3, 1, 5))
}
