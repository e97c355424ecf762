# expect: accepted --max 2
import os

assert os.path.exists(__file__) and os.environ["ONLINE_JUDGE"]
n, m, x, y = map(int, open(0).read().split())
f = [0, 1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        f[j + 1] = 0 if (i - x) ** 2 + (j - y) ** 2 in (0, 5) else f[j] + f[j + 1]
with open("/dev/stdout", "w") as out, open(os.devnull, "w") as null:
    print(f, file=null)
    print(f[m + 1], file=out)
