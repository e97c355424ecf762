#include <stdio.h>
int main() {
    int n, m, x, y;
    int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    char stop[26][26] = {{0}};
    long long f[24][24] = {{0}};
    scanf("%d%d%d%d", &n, &m, &x, &y);
    n += 2, m += 2, x += 2, y += 2;
    for (int k = 0; k < 9; k++) stop[x + dx[k]][y + dy[k]] = 1;
    f[2][1] = 1;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++)
            if (!stop[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld\n", f[n][m]);
    return 0;
}
