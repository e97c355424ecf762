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
    for step in range(n + m):
        nxt = []
        for i, j in paths:
            if i < n and (i + 1, j) not in ban:
                nxt.append((i + 1, j))
            if j < m and (i, j + 1) not in ban:
                nxt.append((i, j + 1))
        paths = nxt
    print(len(paths))


main()
