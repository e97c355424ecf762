// expect: wrong-answer always-zero | steps: 19:counts-small
// fault: count
#include <iostream>
using namespace std;
int main()
{
    int n, m, x, y;
    int a[25][25] = {0};
    long long f[25][25] = {0};
    cin >> n >> m >> x >> y;
    a[x][y] = 1;
    a[x + 1][y + 2] = 1;
    a[x + 2][y + 1] = 1;
    if (x >= 1) a[x - 1][y + 2] = 1;
    if (x >= 2) a[x - 2][y + 1] = 1;
    if (y >= 2) a[x + 1][y - 2] = 1;
    if (y >= 1) a[x + 2][y - 1] = 1;
    if (x >= 1 && y >= 2) a[x - 1][y - 2] = 1;
    if (x >= 2 && y >= 1) a[x - 2][y - 1] = 1;
    for (int i = 0; i <= n; i++)
    {
        for (int j = 0; j <= m; j++)
        {
            // 不会了
        }
    }
    cout << f[n][m];
    return 0;
}
