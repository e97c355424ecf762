// expect: compile-error
// says: A ; is missing
#include <cstdio>
int main() {
    printf("6")  // <- here
}
