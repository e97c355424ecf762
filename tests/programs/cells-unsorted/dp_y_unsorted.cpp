// expect: wrong-answer cells-unsorted --judge dp-y | steps: 13:counts-small
#include <algorithm>
#include <cstdio>
using namespace std;
const long long P = 1000000007;
const int N = 200005;
long long fac[N], inv[N], f[3005];
pair<int, int> p[3005];
long long C(int a, int b) { return fac[a + b] * inv[a] % P * inv[b] % P; }
int main() {
    int h, w, k;
    scanf("%d %d %d", &h, &w, &k);
    for (int i = 0; i < k; i++) scanf("%d %d", &p[i].first, &p[i].second);
    p[k] = {h, w};
    fac[0] = inv[0] = inv[1] = 1;
    for (int i = 2; i < N; i++) inv[i] = (P - P / i) * inv[P % i] % P;
    for (int i = 1; i < N; i++) fac[i] = fac[i - 1] * i % P, inv[i] = inv[i - 1] * inv[i] % P;
    for (int i = 0; i <= k; i++) {
        f[i] = C(p[i].first - 1, p[i].second - 1);
        for (int j = 0; j < i; j++)
            if (p[j].first <= p[i].first && p[j].second <= p[i].second)
                f[i] = (f[i] - f[j] * C(p[i].first - p[j].first, p[i].second - p[j].second)) % P;
    }
    printf("%lld\n", (f[k] + P) % P);
}
