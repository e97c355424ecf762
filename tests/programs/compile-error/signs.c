// expect: compile-error | steps: 6:builds 7:builds 9:builds 11:builds 12:builds 13:builds 15:builds
// says: The brackets do not pair up
#include <stdio.h>
long long f[24][24];
int main(void) {
    int n, m, x. y;
    scanf("%d %d %d %d, &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 0; i <= n, i++) {
        for (int j = 0; j <= m; j++) {
            int far = (i - x) * (i - x) + (j - y * (j - y);
            if (far == 0 || far == 5)) continue;
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    }
    printf("%lld\n", f[n + 1][m + 1)];
    return 0;
}
