n, m, x, y = map(int, input().split())
g = [[False] * 23 for _ in range(23)]
for dx, dy in [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
    if 0 <= x + dx <= n and 0 <= y + dy <= m:
        g[x + dx][y + dy] = True
f = [[0] * (m + 1) for _ in range(n + 1)]
for i in range(n + 1):
    if g[i][0]: break
    f[i][0] = 1
for j in range(m + 1):
    if g[0][j]: break
    f[0][j] = 1
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if not g[i][j]:
            f[i][j] = f[i - 1][j] + f[i][j - 1]
print(f[n][m])
