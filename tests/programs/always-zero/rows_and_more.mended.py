# expect: wrong-answer always-zero missing-jump | steps: 6:marks 4:counts-small 8:counts-small
# fault: mark count
def solve(n, m, x, y):
    f = [[0] * (m + 1) for _ in range(n + 1)]
    bad = [(x, y), (x + 1, y + 2), (x + 2, y + 1), (x - 1, y + 2), (x - 2, y + 1),
           (x + 1, y - 2), (x + 2, y - 1), (x - 1, y - 2), (x - 2, y - 1)]
    f[0][0] = 1
    for i in range(n + 1):
        for j in range(m + 1):
            if (i, j) in bad:
                continue
            if i > 0:
                f[i][j] += f[i - 1][j]
            if j > 0:
                f[i][j] += f[i][j - 1]
    return f[n][m]


n, m, x, y = map(int, input().split())
print(solve(n, m, x, y))
