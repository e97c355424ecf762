h, w = map(int, input().split())
g = [input() for _ in range(h)]
f = [[0] * w for _ in range(h)]
for i in range(h):
    for j in range(w):
        if g[i][j] == "#": continue
        if i == 0 and j == 0: f[i][j] = 1
        if i > 0: f[i][j] += f[i - 1][j]
        if j > 0: f[i][j] += f[i][j - 1]
        f[i][j] %= 1000000007
print(f[h - 1][w - 1])
