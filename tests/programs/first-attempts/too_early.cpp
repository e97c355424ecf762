// expect: wrong-answer always-zero extra-output | steps: 7:counts-small 17:prints
// says: is read only further down
#include <cstdio>
int n, m, x, y;
long long f[25][25];
int main() {
    int px[9] = {x, x + 1, x + 1, x - 1, x - 1, x + 2, x + 2, x - 2, x - 2};
    int py[9] = {y, y + 2, y - 2, y + 2, y - 2, y + 1, y - 1, y + 1, y - 1};
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
            for (int k = 0; k < 9; k++)
                if (px[k] == i && py[k] == j) f[i + 1][j + 1] = 0;
        }
        printf("%lld\n", f[n + 1][m + 1]);
    }
}
