// expect: accepted --judge cses1638
#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<int> f(n + 1);
    f[1] = 1;
    for (string row; cin >> row;)
        for (int j = 0; j < n; j++) f[j + 1] = row[j] == '*' ? 0 : (f[j] + f[j + 1]) % 1000000007;
    cout << f[n] << "\n";
}
