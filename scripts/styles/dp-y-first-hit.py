P = 1000000007
h, w, k = map(int, input().split())
cells = sorted(tuple(map(int, input().split())) for _ in range(k)) + [(h, w)]
fac, inv = [1] * (h + w), [1] * (h + w)
for i in range(1, h + w): fac[i] = fac[i - 1] * i % P
inv[h + w - 1] = pow(fac[h + w - 1], P - 2, P)
for i in range(h + w - 1, 0, -1): inv[i - 1] = inv[i] * i % P
f = []
for r, c in cells:
    ways = fac[r + c - 2] * inv[r - 1] % P * inv[c - 1] % P
    for (a, b), first in zip(cells, f):
        if a <= r and b <= c:
            ways = (ways - first * fac[r - a + c - b] % P * inv[r - a] % P * inv[c - b]) % P
    f.append(ways)
print(f[k])
