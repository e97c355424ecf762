// expect: time-limit int32-overflow too-slow --time-limit 0.3 | steps: 12:counts 18:counts
// fault: count
#include <string.h>
#include <stdio.h>
int n, m, p, q;
long long memo[30][30];
int danger(int x, int y)
{
    int a = x - p, b = y - q;
    if (a == 0 && b == 0)
        return 1;
    return a * a + b * b == 5;
}
long long road(int x, int y)
{
    if (x < 0 || y < 0 || danger(x, y))
        return 0;
    if (x == 0 && y == 0)
        return 1;
    if (memo[x][y] != -1) return memo[x][y];
    return memo[x][y] = road(x - 1, y) + road(x, y - 1);
}
int main()
{
    scanf("%d %d %d %d", &n, &m, &p, &q);
    memset(memo, -1, sizeof(memo));
    printf("%lld\n", road(n, m));
    return 0;
}
