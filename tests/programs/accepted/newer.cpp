// expect: accepted
// says: Pick C++17
#include <cstdio>
#include <numeric>
long long f[25] = {0, std::gcd(2, 3)};
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            f[j + 1] = d == 0 || d == 5 ? 0 : f[j] + f[j + 1];
        }
    printf("%lld", f[m + 1]);
}
