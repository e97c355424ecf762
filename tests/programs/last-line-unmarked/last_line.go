// expect: wrong-answer last-line-unmarked
package main

import "fmt"

func main() {
	var n, m, x, y int
	fmt.Scan(&n, &m, &x, &y)
	var stop [25][25]bool
	stop[x][y] = true
	for _, d := range [][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}} {
		if a, b := x+d[0], y+d[1]; a >= 0 && a < n && b >= 0 && b < m {
			stop[a][b] = true
		}
	}
	var f [25][25]int64
	f[0][1] = 1
	for i := 0; i <= n; i++ {
		for j := 0; j <= m; j++ {
			if !stop[i][j] {
				f[i+1][j+1] = f[i][j+1] + f[i+1][j]
			}
		}
	}
	fmt.Println(f[n+1][m+1])
}
