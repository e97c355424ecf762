// 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.
#include <cstdlib>
#include <iostream>

// ways[i + 1][j + 1] is for the point (i,j), so the first row and column have zeros beside them.
long long ways[22][22];

int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    ways[0][1] = 1;  // The one way into the start.
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            bool controlled = (i == x && j == y) || std::abs((i - x) * (j - y)) == 2;
            if (!controlled) ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j];
        }
    std::cout << ways[n + 1][m + 1] << '\n';
}
