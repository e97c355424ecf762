// expect: compile-error int32-overflow too-slow | steps: 8:builds 6:counts 14:counts
// says: should work out each point once
#include <cstdio>
#include <cstring>
int n, m, x, y;
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", go(n, m));
}
int go(int i, int j) {
    if (i < 0 || j < 0) return 0;
    if ((i - x) * (i - x) + (j - y) * (j - y) == 5 || (i == x && j == y)) return 0;
    if (i == 0 && j == 0) return 1;
    return go(i - 1, j) + go(i, j - 1);
}
