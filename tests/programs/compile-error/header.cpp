// expect: compile-error
// says: #include <cstring>
#include <cstdio>
int f[9];
int main() { memset(f, 0, sizeof f); }  // <- here
