# expect: wrong-answer wrong-guard | steps: 6:marks
n, m, x, y = map(int, input().split())
ok = [[1] * 21 for _ in range(21)]
ok[x][y] = 0
if x + 1 < 21 and y + 2 < 21: ok[x + 1][y + 2] = 0
if x + 2 < 21 and y < 20: ok[x + 2][y + 1] = 0
if x - 1 >= 0 and y + 2 < 21: ok[x - 1][y + 2] = 0
if x - 2 >= 0 and y + 1 < 21: ok[x - 2][y + 1] = 0
if x + 1 < 21 and y - 2 >= 0: ok[x + 1][y - 2] = 0
if x + 2 < 21 and y - 1 >= 0: ok[x + 2][y - 1] = 0
if x - 1 >= 0 and y - 2 >= 0: ok[x - 1][y - 2] = 0
if x - 2 >= 0 and y - 1 >= 0: ok[x - 2][y - 1] = 0
f = [0, 1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        f[j + 1] = (f[j] + f[j + 1]) * ok[i][j]
print(f[m + 1])
