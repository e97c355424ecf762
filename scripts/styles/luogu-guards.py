n, m, x, y = map(int, input().split())
bad = [[False] * (m + 1) for _ in range(n + 1)]
if x <= n and y <= m: bad[x][y] = True
if x + 1 <= n and y + 2 <= m: bad[x + 1][y + 2] = True
if x + 2 <= n and y + 1 <= m: bad[x + 2][y + 1] = True
if x >= 1 and x - 1 <= n and y + 2 <= m: bad[x - 1][y + 2] = True
if x >= 2 and x - 2 <= n and y + 1 <= m: bad[x - 2][y + 1] = True
if y >= 2 and x + 1 <= n and y - 2 <= m: bad[x + 1][y - 2] = True
if y >= 1 and x + 2 <= n and y - 1 <= m: bad[x + 2][y - 1] = True
if x >= 1 and y >= 2 and x - 1 <= n and y - 2 <= m: bad[x - 1][y - 2] = True
if x >= 2 and y >= 1 and x - 2 <= n and y - 1 <= m: bad[x - 2][y - 1] = True
f = [1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        if bad[i][j]: f[j] = 0
        elif j > 0: f[j] += f[j - 1]
print(f[m])
