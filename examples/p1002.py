# 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.
n, m, x, y = map(int, input().split())

# ways[i + 1][j + 1] is for the point (i,j), so the first row and column have zeros beside them.
ways = [[0] * (m + 2) for _ in range(n + 2)]
ways[0][1] = 1  # The one way into the start.
for i in range(n + 1):
    for j in range(m + 1):
        controlled = (i == x and j == y) or abs((i - x) * (j - y)) == 2
        if not controlled:
            ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j]
print(ways[n + 1][m + 1])
