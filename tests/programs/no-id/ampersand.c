// expect: runtime-error
// says: scanf needs &
#include <stdio.h>
int n, m, x, y;
int main() {
    scanf("%d%d%d%d", n, m, x, y);  // <- here
    printf("%d", n + m);
}
