// expect: time-limit too-slow --judge dp-y --time-limit 0.3
#include <cstdio>
#include <vector>
std::vector<int> walls[100001];
int f[100001] = {0, 1}, stop[100001];
int main() {
    int h, w, k, r, c;
    scanf("%d %d %d", &h, &w, &k);
    while (k--) scanf("%d %d", &r, &c), walls[r].push_back(c);
    for (int i = 1; i <= h; i++) {
        for (int j : walls[i]) stop[j] = i;
        for (int j = 1; j <= w; j++) f[j] = stop[j] == i ? 0 : (f[j] + f[j - 1]) % 1000000007;
    }
    printf("%d\n", f[w]);
}
