// expect: wrong-answer horse-cell-free too-slow | steps: 29:marks 30:counts
// fault: mark count
#include <iostream>
using namespace std;
int n, m, hx, hy;
long long total = 0;
int mp[30][30];
int step[2][2] = {{0, 1}, {1, 0}};
int horse[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
void search(int r, int c) {
    if (r == n && c == m) {
        total++;
        return;
    }
    for (int k = 0; k < 2; k++) {
        int tr = r + step[k][0], tc = c + step[k][1];
        if (tr <= n && tc <= m && mp[tr][tc] == 0) {
            mp[tr][tc] = 1;
            search(tr, tc);
            mp[tr][tc] = 0;
        }
    }
}
int main() {
    cin >> n >> m >> hx >> hy;
    for (int k = 0; k < 8; k++) {
        int r = hx + horse[k][0], c = hy + horse[k][1];
        if (r >= 0 && r <= n && c >= 0 && c <= m) mp[r][c] = 1;
    }
    mp[hx][hy] = 1;
    long long f[30][30];
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (mp[i][j]) f[i][j] = 0;
            else if (i == 0 && j == 0) f[i][j] = 1;
            else f[i][j] = (i > 0 ? f[i - 1][j] : 0) + (j > 0 ? f[i][j - 1] : 0);
        }
    cout << f[n][m];
    return 0;
}
