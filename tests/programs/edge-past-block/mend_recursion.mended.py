# expect: wrong-answer edge-past-block | steps: 12:counts-small
from functools import lru_cache
a = list(map(int, input().split()))
def ok(i, j):
    return (i - a[2]) ** 2 + (j - a[3]) ** 2 not in (0, 5)
@lru_cache(None)
def go(i, j):
    if i < 0 or j < 0: return 0
    if i == 0 and j == 0:
        return 1
    if not ok(i, j):
        return 0
    if i == 0 and j == 0:
        return 1
    return go(i - 1, j) + go(i, j - 1)
print(go(a[0], a[1]))
