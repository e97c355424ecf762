// expect: wrong-answer edge-past-block horse-cell-free wrong-guard int32-overflow | steps: 14:marks 15:marks 16:counts-small 5:counts
// fault: mark count
#include <iostream>
using namespace std;
long long road[21][21];
int mark[21][21];
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
    int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    for (int k = 0; k < 8; k++) {
        int tx = x + dx[k], ty = y + dy[k];
        if (tx >= 0 && tx <= n && ty >= 0 && ty <= m) mark[tx][ty] = 1;
    }
    mark[x][y] = 1;
    road[0][0] = 1;
    for (int i = 1; i <= n; i++) road[i][0] = mark[i][0] ? 0 : road[i - 1][0];
    for (int j = 1; j <= m; j++) road[0][j] = mark[0][j] ? 0 : road[0][j - 1];
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (mark[i][j] == 0) road[i][j] = road[i - 1][j] + road[i][j - 1];
    cout << road[n][m] << endl;
}
