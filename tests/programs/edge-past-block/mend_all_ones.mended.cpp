// expect: wrong-answer edge-past-block index-out-of-range | steps: 8:marks 21:counts-small
#include <iostream>
using namespace std;
long long a[25][25];
int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    n += 2; m += 2; x += 2; y += 2;
    for (int i = 2; i <= n; i++)
        for (int j = 2; j <= m; j++)
            a[i][j] = 1;
    a[x][y] = 0;
    a[x + 1][y + 2] = 0;
    a[x + 2][y + 1] = 0;
    a[x - 1][y + 2] = 0;
    a[x - 2][y + 1] = 0;
    if (y >= 2) a[x + 1][y - 2] = 0;
    if (y >= 1) a[x + 2][y - 1] = 0;
    if (x >= 1 && y >= 2) a[x - 1][y - 2] = 0;
    if (x >= 2 && y >= 1) a[x - 2][y - 1] = 0;
    for (int i = 3; i <= n; i++)
        a[i][2] = a[i][2] == 0 ? 0 : a[i - 1][2];
    for (int j = 3; j <= m; j++)
        a[2][j] = a[2][j] == 0 ? 0 : a[2][j - 1];
    for (int i = 3; i <= n; i++)
        for (int j = 3; j <= m; j++)
            if (a[i][j] != 0) a[i][j] = a[i - 1][j] + a[i][j - 1];
    cout << a[n][m];
}
