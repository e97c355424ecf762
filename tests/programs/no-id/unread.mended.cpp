// expect: wrong-answer | steps: 9:reads
// says: Nothing reads the rest of the input
#include <cstdlib>
#include <iostream>
using namespace std;
int n, m, x, y;
long long f[25] = {0, 1};
int main() {
    cin >> n >> m;
    cin >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            f[j + 1] = (i == x && j == y) || abs((i - x) * (j - y)) == 2 ? 0 : f[j] + f[j + 1];
    cout << f[m + 1];
}
