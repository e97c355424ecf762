// expect: compile-error | steps: 13:builds 14:builds
// says: needs #include <complex>
#include <cstdio>
#include <cstdlib>
#include <complex>
using namespace std;
long long f[25][25];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            std::complex<double> step(i - x, j - y);
            if (llabs((i - x) * (j - y)) == 2 || step == 0.0) continue;
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        }
    printf("%lld\n", f[n + 1][m + 1]);
}
