// expect: wrong-answer offset-mismatch | steps: 7:reads
#include <cstdio>
#include <cstdlib>
long long f[30][30];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    n += 2; m += 2;
    f[2][1] = 1;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++)
            if (!(i == x && j == y) && abs((i - x) * (j - y)) != 2) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld", f[n][m]);
}
