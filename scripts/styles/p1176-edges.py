n, k = map(int, input().split())
wall = [[False] * (n + 1) for _ in range(n + 1)]
for _ in range(k):
    x, y = map(int, input().split())
    wall[x][y] = True
f = [[0] * (n + 1) for _ in range(n + 1)]
f[1][1] = 1
for i in range(2, n + 1):
    if not wall[i][1]: f[i][1] = f[i - 1][1]
    if not wall[1][i]: f[1][i] = f[1][i - 1]
for i in range(2, n + 1):
    for j in range(2, n + 1):
        if not wall[i][j]: f[i][j] = (f[i - 1][j] + f[i][j - 1]) % 100003
print(f[n][n])
