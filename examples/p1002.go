// 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.
package main

import "fmt"

func main() {
	var n, m, x, y int
	fmt.Scan(&n, &m, &x, &y)

	// ways[i+1][j+1] is for the point (i,j), so the first row and column have zeros beside them.
	var ways [22][22]int64
	ways[0][1] = 1 // The one way into the start.
	for i := 0; i <= n; i++ {
		for j := 0; j <= m; j++ {
			distance := (i-x)*(i-x) + (j-y)*(j-y) // Squared: 5 is a knight's move.
			if distance != 0 && distance != 5 {
				ways[i+1][j+1] = ways[i][j+1] + ways[i+1][j]
			}
		}
	}
	fmt.Println(ways[n+1][m+1])
}
