// expect: memory-limit
// says: recursion without end
#include <cstdio>
int n, m, x, y;
long long go(int i, int j) { return i == 0 && j == 0 ? 1 : go(i - 1, j) * (i != x) + go(i, j - 1) * (j != y); }
int main() {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%lld\n", go(n, m));
}
