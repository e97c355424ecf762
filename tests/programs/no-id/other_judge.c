// expect: wrong-answer
// says: --judge dp-h
#include <stdio.h>
char row[1005];
int f[1005] = {0, 1};
int main() {
    int h, w;
    scanf("%d %d", &h, &w);
    while (h--) {
        scanf("%s", row + 1);
        for (int j = 1; j <= w; j++) f[j] = row[j] == '#' ? 0 : (f[j] + f[j - 1]) % 1000000007;
    }
    printf("%d\n", f[w]);
}
