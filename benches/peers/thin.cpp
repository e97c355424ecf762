// C(n + m, m) modulo a prime above m, as a product of m fractions.
#include <cstdio>

using u64 = unsigned long long;

u64 mul(u64 a, u64 b) { return (unsigned __int128)a * b % MODULUS; }

int main() {
    u64 n, m, above = 1, below = 1;
    if (std::scanf("%llu %llu", &n, &m) != 2) return 1;
    for (u64 i = 1; i <= m; i++) above = mul(above, n + i), below = mul(below, i);
    for (u64 exponent = MODULUS - 2; exponent; exponent /= 2, below = mul(below, below))
        if (exponent % 2) above = mul(above, below);
    std::printf("%llu\n", above);
}
