// expect: compile-error int32-overflow too-slow | steps: 8:builds 6:counts 14:counts
// says: should work out each point once
#include <cstdio>
#include <cstring>
int n, m, x, y;
long long go(int i, int j);
long long memo[30][30];
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    memset(memo, -1, sizeof(memo));
    printf("%lld\n", go(n, m));
}
long long go(int i, int j) {
    if (i < 0 || j < 0) return 0;
    if ((i - x) * (i - x) + (j - y) * (j - y) == 5 || (i == x && j == y)) return 0;
    if (i == 0 && j == 0) return 1;
    if (memo[i][j] != -1) return memo[i][j];
    return memo[i][j] = go(i - 1, j) + go(i, j - 1);
}
