// The usual O(k^2) inclusion-exclusion with factorial tables.
#include <algorithm>
#include <cstdio>
#include <type_traits>
#include <vector>

using u64 = unsigned long long;
constexpr u64 MOD = MODULUS;
// The narrowest types that hold a residue and a product.
using Residue = std::conditional_t<(MOD >> 32 > 0), u64, unsigned>;
using Wide = std::conditional_t<(MOD >> 32 > 0), unsigned __int128, u64>;

u64 power(Wide base, u64 exponent) {
    Wide result = 1;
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
    std::vector<Residue> factorial(top + 1, 1), inverse(top + 1);
    for (int i = 1; i <= top; i++) factorial[i] = Wide(factorial[i - 1]) * i % MOD;
    inverse[top] = power(factorial[top], MOD - 2);
    for (int i = top; i > 0; i--) inverse[i - 1] = Wide(inverse[i]) * i % MOD;
    auto paths = [&](int down, int right) {
        return Wide(factorial[down + right]) * inverse[down] % MOD * inverse[right] % MOD;
    };

    std::vector<u64> first(k + 1);
    for (int i = 0; i <= k; i++) {
        auto [x, y] = cells[i];
        Wide lost = 0;
        for (int j = 0; j < i; j++)
            if (cells[j].second <= y)
                lost += first[j] * paths(x - cells[j].first, y - cells[j].second) % MOD;
        first[i] = (paths(x - 1, y - 1) + MOD - lost % MOD) % MOD;
    }
    std::printf("%llu\n", first[k]);
}
