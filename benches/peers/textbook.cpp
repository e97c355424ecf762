// The table that a learner submits for P1002.
#include <cstdlib>
#include <iostream>

long long ways[22][22];

int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    ways[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            bool controlled = (i == x && j == y) || std::abs((i - x) * (j - y)) == 2;
            if (!controlled) ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j];
        }
    std::cout << ways[n + 1][m + 1] << '\n';
}
