# expect: accepted
# coding: gbk
def main():
    n, m, x, y = map(int, input().split())
    条数 = {(-1, 0): 1}  # 起点上方
    for i in range(n + 1):
        for j in range(m + 1):
            if (i - x) ** 2 + (j - y) ** 2 not in (0, 5):
                条数[i, j] = 条数.get((i - 1, j), 0) + 条数.get((i, j - 1), 0)
    print(条数.get((n, m), 0))


if __name__ == "__main__":
    main()
