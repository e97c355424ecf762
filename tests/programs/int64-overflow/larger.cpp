// expect: wrong-answer int64-overflow --max 100
#include <cstdlib>
#include <iostream>
unsigned long long f[200] = {0, 1};
int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            f[j + 1] = (i == x && j == y) || std::abs((i - x) * (j - y)) == 2 ? 0 : f[j] + f[j + 1];
    std::cout << f[m + 1];
}
