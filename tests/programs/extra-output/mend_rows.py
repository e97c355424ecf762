# expect: wrong-answer extra-output | steps: 3:counts-small 2:prints
n, m, x, y = map(int, input("请输入：").split())
f = [[0] * (m + 2)] * (n + 2)
f[0][1] = 1
for i in range(n + 1):
    for j in range(m + 1):
        # 马的控制点不能走
        if (i - x) ** 2 + (j - y) ** 2 not in (0, 5):
            f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j]
print("答案是", f[n + 1][m + 1])
