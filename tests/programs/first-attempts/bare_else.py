# expect: compile-error board-too-short | steps: 10:builds 12:counts-small
# says: ends with a colon
n, m, x, y = map(int, input().split())
f = [[0] * 25 for _ in range(25)]
f[0][1] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if (i - x) ** 2 + (j - y) ** 2 in (0, 5):
            f[i + 1][j + 1] = 0
        else
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j]
print(f[n][m])
