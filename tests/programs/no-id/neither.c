// expect: wrong-answer
// says: No input that was tried makes it print
#include <stdio.h>
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    return 0;
}
