// expect: compile-error
// says: y1 is taken
#include <cmath>
int x1, y1;  // <- here
int main() {}
