// expect: wrong-answer board-too-short | steps: 7:counts-small
#include <stdio.h>
#include <stdlib.h>
long long f[30][30];
int main() {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    n += 1;
    m += 1;
    f[0][1] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            int a = abs(i - 1 - x), b = abs(j - 1 - y);
            if (a + b > 0 && a * b != 2) f[i][j] = f[i - 1][j] + f[i][j - 1];
        }
    printf("%lld\n", f[n][m]);
}
