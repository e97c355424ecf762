# expect: wrong-answer horse-cell-free | steps: 10:marks
import atexit
import io
import os
import sys

sys.stdout = gathered = io.StringIO()
atexit.register(lambda: os.write(1, gathered.getvalue().encode()))
n, m, x, y = map(int, input().split())
jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1), (0, 0)]
ma = {(x + a, y + b) for a, b in jumps}
f = [1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        if (i, j) in ma:
            f[j] = 0
        elif j > 0:
            f[j] += f[j - 1]
print(f[m])
