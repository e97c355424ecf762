// expect: wrong-answer marker-printed | steps: 15:counts-small 15:counts-small
// says: as if it were a count
#include <cstdio>
long long g[30][30];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    n += 2, m += 2, x += 2, y += 2;
    for (int i = -2; i <= 2; i++)
        for (int j = -2; j <= 2; j++)
            if (i * i + j * j == 5 || i * i + j * j == 0) g[x + i][y + j] = -1;
    g[2][2] = 1;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++)
            if (g[i][j] != -1) g[i][j] += (g[i - 1][j] == -1 ? 0 : g[i - 1][j]) + (g[i][j - 1] == -1 ? 0 : g[i][j - 1]);
            else g[i][j] = 0;
    printf("%lld\n", g[n][m]);
}
