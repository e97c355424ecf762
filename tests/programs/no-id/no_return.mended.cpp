// expect: runtime-error | steps: 7:counts-small
// says: without returning its value
#include <cstdio>
#include <cstdlib>
int n, m, x, y;
long long f[25] = {0, 1};
void fill(int i) {
    for (int j = 0; j <= m; j++)
        f[j + 1] = (i == x && j == y) || abs((i - x) * (j - y)) == 2 ? 0 : f[j] + f[j + 1];
}
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++) fill(i);
    printf("%lld", f[m + 1]);
}
