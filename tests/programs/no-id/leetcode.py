# expect: wrong-answer
# says: takes whole programs
class Solution:
    def uniquePaths(self, m, n):
        return 1 if 1 in (m, n) else self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
