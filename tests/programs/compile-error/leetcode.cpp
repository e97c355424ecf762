// expect: compile-error
// says: takes whole programs
class Solution {
public:
    int uniquePaths(int m, int n) { return m == 1 || n == 1 ? 1 : uniquePaths(m - 1, n) + uniquePaths(m, n - 1); }
};
