// expect: wrong-answer offset-mismatch
package main

import "fmt"

func main() {
	var n, m, x, y int
	fmt.Scan(&n, &m, &x, &y)
	n, m, x = n+1, m+1, x+1
	var f [25][25]int
	f[0][1] = 1
	for i := 1; i <= n; i++ {
		for j := 1; j <= m; j++ {
			if d := (i-x)*(i-x) + (j-y)*(j-y); d != 0 && d != 5 {
				f[i][j] = f[i-1][j] + f[i][j-1]
			}
		}
	}
	fmt.Println(f[n][m])
}
