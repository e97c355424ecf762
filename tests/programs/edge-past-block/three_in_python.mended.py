# expect: wrong-answer edge-past-block horse-cell-free index-out-of-range extra-output | steps: 6:marks 8:marks 14:counts-small 3:prints
# fault: mark count print
n, m, x, y = map(int, input().split())
dp = [[0] * (m + 1) for i in range(n + 1)]
ma = [[False] * (m + 1) for i in range(n + 1)]
moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1), (0, 0)]
for dx, dy in moves:
    if x + dx >= 0 and y + dy >= 0 and x + dx <= n and y + dy <= m:
        ma[x + dx][y + dy] = True
for i in range(n + 1):
    for j in range(m + 1):
        if ma[i][j]:
            continue
        if i == 0 and j == 0:
            dp[i][j] = 1
        else:
            dp[i][j] = (dp[i - 1][j] if i > 0 else 0) + (dp[i][j - 1] if j > 0 else 0)
print(dp[n][m])
