// expect: wrong-answer missing-jump offset-mismatch | steps: 9:reads 11:marks
// says: The counting starts at (1,1)
#include <stdio.h>
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
long long f[25][25];
int g[25][25];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    n += 1;
    m += 1;
    x += 1;
    y += 1;
    g[x][y] = 1;
    for (int k = 0; k <= 7; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0) g[x + dx[k]][y + dy[k]] = 1;
    f[1][1] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (!g[i][j]) f[i][j] += f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n][m]);
}
