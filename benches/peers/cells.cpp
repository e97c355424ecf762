// The usual O(k^2) inclusion-exclusion with factorial tables.
#include <algorithm>
#include <cstdio>
#include <vector>

using u64 = unsigned long long;
constexpr u64 MOD = 1000000007;

u64 power(u64 base, u64 exponent) {
    u64 result = 1;
    for (; exponent; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}

int main() {
    int height, width, k;
    if (std::scanf("%d %d %d", &height, &width, &k) != 3) return 1;
    std::vector<std::pair<int, int>> cells(k);
    for (auto &[x, y] : cells)
        if (std::scanf("%d %d", &x, &y) != 2) return 1;
    std::sort(cells.begin(), cells.end());
    cells.emplace_back(height, width);

    int top = height + width;
    std::vector<unsigned> factorial(top + 1, 1), inverse(top + 1);
    for (int i = 1; i <= top; i++) factorial[i] = u64(factorial[i - 1]) * i % MOD;
    inverse[top] = power(factorial[top], MOD - 2);
    for (int i = top; i > 0; i--) inverse[i - 1] = u64(inverse[i]) * i % MOD;
    auto paths = [&](int down, int right) {
        return u64(factorial[down + right]) * inverse[down] % MOD * inverse[right] % MOD;
    };

    std::vector<u64> first(k + 1);
    for (int i = 0; i <= k; i++) {
        auto [x, y] = cells[i];
        u64 lost = 0;
        for (int j = 0; j < i; j++)
            if (cells[j].second <= y)
                lost += first[j] * paths(x - cells[j].first, y - cells[j].second) % MOD;
        first[i] = (paths(x - 1, y - 1) + MOD - lost % MOD) % MOD;
    }
    std::printf("%llu\n", first[k]);
}
