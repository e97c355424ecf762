# expect: memory-limit too-slow --memory-limit 40 | steps: 10:counts
# fault: count
def main():
    n, m, x, y = map(int, input().split())
    ban = {(x, y)}
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b):
                ban.add((x + a, y + b))
    paths = [(0, 0)]
    f = [[0] * 30 for _ in range(30)]
    for i in range(n + 1):
        for j in range(m + 1):
            if (i, j) in ban:
                f[i][j] = 0
            elif i == 0 and j == 0:
                f[i][j] = 1
            else:
                f[i][j] = (f[i - 1][j] if i > 0 else 0) + (f[i][j - 1] if j > 0 else 0)
    print(f[n][m])


main()
