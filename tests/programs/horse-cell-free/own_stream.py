# expect: wrong-answer horse-cell-free | steps: 20:marks
import os
import sys


class Gathered:
    def __init__(self):
        self.parts = []

    def write(self, text):
        self.parts.append(text)

    def flush(self):
        text, self.parts = "".join(self.parts), []
        os.write(1, text.encode())


sys.stdout = Gathered()
n, m, x, y = map(int, input().split())
jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
ma = {(x + a, y + b) for a, b in jumps}
f = [1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        if (i, j) in ma:
            f[j] = 0
        elif j > 0:
            f[j] += f[j - 1]
print(f[m])
