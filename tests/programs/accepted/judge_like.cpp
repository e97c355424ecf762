// expect: accepted
// These names clash only from C++17 on, and the table needs a contest's stack.
#include <iostream>
#include <cstdlib>
using namespace std;
int data[4], size;
int main() {
#ifndef ONLINE_JUDGE
    return 1;
#endif
    volatile long long f[1100][1100];
    for (size = 0; size < 4; size++) cin >> data[size];
    for (int i = 0; i <= data[0]; i++)
        for (int j = 0; j <= data[1]; j++) {
            int a = i - data[2], b = j - data[3];
            f[i][j] = (!a && !b) || abs(a * b) == 2 ? 0 : !i && !j ? 1 : (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0);
        }
    cout << f[data[0]][data[1]];
    system("pause");
}
