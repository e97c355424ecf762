// A learner's first try. It passes the sample.
#include <cstdlib>
#include <iostream>
using namespace std;
int n, m, x, y;
long long f[25][25];
bool horse(int i, int j) { return (i == x && j == y) || abs((i - x) * (j - y)) == 2; }
int main() {
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++) f[i][0] = !horse(i, 0);
    for (int j = 0; j <= m; j++) f[0][j] = !horse(0, j);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (!horse(i, j)) f[i][j] = f[i - 1][j] + f[i][j - 1];
    cout << f[n][m] << endl;
}
