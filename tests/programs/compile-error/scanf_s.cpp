// expect: compile-error
// says: Visual Studio
#include <stdio.h>
int main() {
    int n, m, x, y;
    scanf_s("%d %d %d %d", &n, &m, &x, &y);  // <- here
    printf("%d\n", n + m + x + y);
}
